// Image quality.

import { quoted } from "../formula/spelling.js";
import { against, formula, repeated } from "../formula/terms.js";
import { columnNamed, isUnordered } from "../study/columns.js";
import { present } from "../ui/dom.js";
import * as ask from "./asking.js";
import { rated } from "./ratings.js";

/** @import { Column, Question } from "../types.js" */

/** @type {Question} */
export const asGood = {
  title: "Is the lower dose, or a new protocol, as good?",
  gives: "Odds ratios of a better grade, the grades side by side, and a test of non-inferiority",
  asks(answers, columns) {
    const grade = columnNamed(columns, answers.grade);
    const optional = { required: false };
    return [
      ask.column("grade", "Which column has the grade of image quality?", ask.grouping(columns), {
        usualNames: ["quality", "grade", "rating", "score"],
        help: "If each observer has a column of their own, first open the table and choose Stack columns.",
      }),
      ask.scale(grade, "from worst to best") ?? ask.direction("direction", grade, "are better"),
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
        ...optional,
      }),
      ask.column("patient", "Which column says whose images they are?", columns, {
        usualNames: ask.PATIENT_NAMES,
        ...optional,
      }),
      ask.number("margin", "To show that it is no worse: what margin did your protocol set?", {
        help: "Of the VGC area, which is 0.5 if they are equally good. With 0.1, the area must be shown to exceed 0.4. Finding no difference does not show that.",
        ...optional,
      }),
      ask.column("others", "Should anything else be allowed for, such as body size?", columns, {
        many: true,
        rare: true,
        ...optional,
      }),
    ];
  },
  plan(
    { grade, direction, condition, reference, observer, patient, margin, others = [] },
    columns,
  ) {
    const { derive } = rated({ rating: grade, direction }, columns);
    const conditions = /** @type {Column} */ (columnNamed(columns, condition));
    const isFirst = isUnordered(conditions) && conditions.values[0] === reference;
    const repeats = present([observer, patient]).map(repeated);
    const terms = [
      isFirst ? quoted(condition) : against(conditions, reference),
      ...others.map(quoted),
      ...repeats,
    ];
    const plain = { formula: formula(quoted(grade), [quoted(condition)]), derive };
    const rivals = conditions.values.filter((value) => value !== reference);
    const pairs = rivals.map((compared) => ({
      title: `Visual grading of ${compared} against ${reference}`,
      run: "vgc",
      ...plain,
      reference,
      compared,
      observer,
      case: patient,
      margin,
    }));
    return [
      ...(margin === undefined ? [] : pairs),
      {
        title: `Image quality by ${condition}`,
        run: repeats.length ? "clmm" : "clm",
        formula: formula(quoted(grade), terms),
        derive,
      },
      { title: "Grades of image quality", run: "ordinal_summary", ...plain },
      margin === undefined && pairs.length === 1 && pairs[0],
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
