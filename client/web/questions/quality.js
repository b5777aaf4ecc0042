// Image quality.

import { quoted } from "../formula/spelling.js";
import { against, formula, repeated } from "../formula/terms.js";
import { columnNamed, isUnordered } from "../study/columns.js";
import { present } from "../ui/dom.js";
import * as ask from "./asking.js";

/** @import { Column, Question } from "../types.js" */

/** @type {Question} */
export const asGood = {
  title: "Is the lower dose, or a new protocol, as good?",
  gives: "The grades side by side, and how much worse it could be",
  asks(answers, columns) {
    const grade = columnNamed(columns, answers.grade);
    return [
      ask.column("grade", "Which column has the grade of image quality?", ask.grouping(columns), {
        usualNames: ["quality", "grade", "rating", "score"],
        help: "If each observer has a column of their own, first open the table and choose Stack columns.",
      }),
      ask.scale(grade, "from worst to best"),
      grade?.distinct === 2 &&
        grade.type === "number" &&
        ask.value("good", "Which value of … means good?", grade),
      ask.column("condition", "Which column has the dose or protocol?", ask.grouping(columns), {
        usualNames: ["dose", "protocol", "processing", "condition"],
      }),
      ask.value(
        "reference",
        "Which value of … is the standard?",
        columnNamed(columns, answers.condition),
      ),
      ask.column("observer", "Which column says who graded?", columns, {
        usualNames: ask.READER_NAMES,
        required: false,
      }),
      ask.column("patient", "Which column says whose images they are?", columns, {
        usualNames: ask.PATIENT_NAMES,
        required: false,
      }),
      ask.column("others", "Should anything else be allowed for, such as body size?", columns, {
        many: true,
        required: false,
        rare: true,
      }),
    ];
  },
  plan({ grade, condition, reference, observer, patient, others = [], good }, columns) {
    const conditions = /** @type {Column} */ (columnNamed(columns, condition));
    const isFirst = isUnordered(conditions) && conditions.values[0] === reference;
    const compared = isFirst ? quoted(condition) : against(conditions, reference);
    const plain = formula(quoted(grade), [quoted(condition)]);
    const repeats = present([observer, patient]).map(repeated);
    const model = formula(quoted(grade), [compared, ...others.map(quoted), ...repeats]);
    const ofGrades = { run: repeats.length ? "clmm" : "clm" };
    const ofEvents = { run: repeats.length ? "glmer" : "glm", family: "binomial", positive: good };
    return [
      {
        title: `Image quality by ${condition}`,
        ...(good ? ofEvents : ofGrades),
        formula: model,
      },
      { title: "Grades of image quality", run: "ordinal_summary", formula: plain },
      conditions.distinct === 2 && {
        title: "Visual grading characteristics",
        run: "vgc",
        formula: plain,
        reference,
        observer,
        case: patient,
      },
    ];
  },
};

/** @type {Question} */
export const whichModel = {
  title: "Which analysis suits my viewing study?",
  gives: "Advice with its reasons, and that analysis one click away",
  asks(answers, columns) {
    const outcome = columnNamed(columns, answers.outcome);
    const optional = { many: true, required: false };
    return [
      ask.column("outcome", "Which column has what was scored or measured?", columns),
      outcome?.distinct === 2
        ? ask.value("positive", "Which value of … is the event?", outcome)
        : ask.scale(outcome, "from lowest to highest"),
      ask.column("predictors", "What do you want to compare?", columns, { many: true }),
      ask.column(
        "repeats",
        "Who or what has several rows, such as observers and patients?",
        columns,
        optional,
      ),
      ask.column("confounders", "What else may affect the score?", columns, optional),
    ];
  },
  plan: ({ outcome, positive, predictors, repeats, confounders }) => [
    {
      title: "Choice of analysis",
      run: "recommend_method",
      outcome,
      positive,
      predictors,
      repeats,
      confounders,
    },
  ],
};
