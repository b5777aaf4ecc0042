// How reliable a measurement is.

import * as ask from "./asking.js";

/** @import { Column, Question } from "../types.js" */

/** @param {Column[]} columns */
function asksSubject(columns) {
  const usualNames = ["lesion", ...ask.PATIENT_NAMES];
  return ask.column("subject", "Which column says what was measured?", columns, { usualNames });
}

/** @param {Column[]} columns */
function asksRater(columns) {
  const title = "Which column says by which reader or scanner, if they differ?";
  return ask.column("rater", title, columns, { usualNames: ask.READER_NAMES, required: false });
}

/** @type {Question} */
export const repeatable = {
  title: "How repeatable is my measurement?",
  gives: "The smallest change that is real, the within-subject variation, and the ICC",
  asks(answers, columns) {
    const layout = ask.oneOf("layout", "How is the table laid out?", {
      wide: "A column for each repeat",
      long: "A row for each measurement",
    });
    if (!answers.layout) return [layout];
    const measured = ask.measured(columns);
    const ofWide = [
      ask.column("columns", "Which are the repeats' columns?", measured, { many: true }),
    ];
    const ofLong = [
      ask.column("rating", "Which column has the measurement?", measured),
      asksSubject(columns),
      asksRater(columns),
    ];
    const scale = ask.oneOf("scale", "Do larger values vary more?", {
      difference: "No: give differences",
      ratio: "Yes: give percentages",
    });
    return [layout, ...(answers.layout === "wide" ? ofWide : ofLong), scale];
  },
  plan: ({ columns, rating, subject, rater, scale }) => [
    { title: "Repeatability", run: "repeatability", columns, rating, subject, rater, scale },
  ],
};

/** @type {Question} */
export const reliableFeatures = {
  title: "Which radiomic features are reliable?",
  gives: "Each feature's ICC over readers, segmentations or scans",
  asks: (answers, columns) => [
    asksSubject(columns),
    asksRater(columns),
    ask.column(
      "features",
      "Which are the features?",
      ask
        .measured(columns)
        .filter(({ name }) => name !== answers.subject && name !== answers.rater),
      { many: true },
    ),
  ],
  plan: ({ subject, rater, features }) => [
    { title: "Reliability of the features", run: "feature_icc", subject, rater, features },
  ],
};
