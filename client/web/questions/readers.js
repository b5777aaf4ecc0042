// Reader studies.

import { columnNamed, plainChoices } from "../study/columns.js";
import * as ask from "./asking.js";
import { rated } from "./ratings.js";

/** @import { Column, Field, Keys, Question } from "../types.js" */

/** @param {Column[]} columns */
function asksWhoReadWhat(columns) {
  return [
    ask.column("reader", "Which column says who read?", columns, {
      usualNames: ask.READER_NAMES,
      help: "If each reader has a column of their own, first open the table and choose Stack columns.",
    }),
    ask.column("case", "Which column says which case was read?", columns, {
      usualNames: ask.PATIENT_NAMES,
    }),
    ask.column("modality", "Which column says how it was read, as with or without AI?", columns, {
      usualNames: ["modality", "condition", "treatment"],
    }),
  ];
}

/**
 * The columns of a study with a row for each read.
 * @param {Keys} answers
 * @param {Column[]} columns
 */
export function asksOfReads(answers, columns) {
  const rating = columnNamed(columns, answers.rating);
  return [
    ...asksWhoReadWhat(columns),
    ...ask.truth(answers, columns),
    ask.column("rating", "Which column has the reader's rating or call?", columns, {
      usualNames: ["rating", "score"],
    }),
    rating?.distinct === 2
      ? ask.value("call", "Which value of … is a positive call?", rating)
      : ask.direction("direction", rating),
  ];
}

/**
 * The keys of those columns.
 * @param {Keys} answers
 * @param {Column[]} columns
 * @returns {Keys}
 */
export function reads(answers, columns) {
  const { reader, modality, truth, positive } = answers;
  return { reader, case: answers.case, modality, truth, positive, ...rated(answers, columns) };
}

/**
 * @param {Keys} answers
 * @param {Column[]} columns
 */
function asksComparison(answers, columns) {
  return [
    ask.value(
      "reference",
      "Which value of … is the usual way of reading?",
      columnNamed(columns, answers.modality),
    ),
    ask.number("margin", "If you aim to show that it is no worse: by what margin?", {
      required: false,
      help: "Such as 0.05, as set in your protocol. Leave it empty to test for a difference.",
    }),
  ];
}

/** @type {Question} */
export const withAndWithout = {
  title: "Do readers do better with AI, or with a new technique?",
  gives: "ROC areas, sensitivity and specificity, allowing for both readers and cases",
  asks: (answers, columns) => [
    ...asksOfReads(answers, columns),
    columnNamed(columns, answers.rating)?.distinct !== 2 &&
      ask.threshold(
        columnNamed(columns, answers.rating),
        answers,
        "For sensitivity and specificity. Leave it empty for ROC areas alone.",
      ),
    ...asksComparison(answers, columns),
    ask.column(
      "reading_time",
      "Which column has the reading time, if you want to compare that?",
      ask.measured(columns),
      { required: false, rare: true },
    ),
  ],
  plan(answers, columns) {
    const { reader, modality, reference, reading_time } = answers;
    const keys = {
      ...reads(answers, columns),
      reference,
      margin: answers.margin,
    };
    const hasRatings = answers.call === undefined;
    const hasCalls = !hasRatings || answers.threshold !== undefined;
    return [
      hasRatings && {
        title: "Accuracy of the readers",
        run: "mrmc",
        ...keys,
        threshold: undefined,
      },
      hasCalls && { title: "Sensitivity and specificity", run: "mrmc_binary", ...keys },
      reading_time && {
        title: "Reading time",
        run: "mrmc_time",
        reader,
        case: answers.case,
        modality,
        reference,
        reading_time,
      },
    ];
  },
};

/** @type {Question} */
export const findLesions = {
  title: "Do readers find and mark more lesions?",
  gives: "A free-response (JAFROC) analysis, with lesion sensitivity and false marks",
  asks(answers, columns, others) {
    const rating = columnNamed(columns, answers.rating);
    const choices = plainChoices(others.map((other) => other.name));
    /** @type {Omit<Field, "name" | "title">} */
    const table = { kind: "table", required: true, choices };
    return [
      {
        ...table,
        name: "lesions",
        title: "Which other table lists the true lesions?",
        help: "It has a row for each lesion, and one with no lesion for each healthy case. Add it under Data. The first table has a row for each mark.",
      },
      ask.oneOf("design", "Did every reader read every case, in every way?", {
        crossed: "Yes",
        listed: "No: a table says who read what",
      }),
      answers.design === "listed" && { ...table, name: "reads", title: "Which table is that?" },
      ...asksWhoReadWhat(columns),
      ask.column("lesion", "Which column says which lesion was marked?", columns, {
        usualNames: ["lesion"],
        help: "It is empty for a false mark.",
      }),
      ask.column("rating", "Which column has the mark's rating?", columns, {
        usualNames: ["rating", "score"],
      }),
      ask.direction("direction", rating),
      ask.threshold(
        rating,
        answers,
        "For lesion sensitivity and false marks. It may be left empty.",
      ),
      ...asksComparison(answers, columns),
    ];
  },
  plan(answers, columns) {
    const { lesions, lesion, reference, margin } = answers;
    const keys = {
      lesions,
      reads: answers.reads,
      ...reads(answers, columns),
      lesion,
      reference,
      margin,
    };
    return [{ title: "Detection of lesions", run: "jafroc", ...keys }];
  },
};
