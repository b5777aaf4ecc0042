// Describing patients, comparing groups, and relating two measurements.

import { quoted } from "../formula/spelling.js";
import { formula } from "../formula/terms.js";
import { columnNamed } from "../study/columns.js";
import { asList } from "../study/keys.js";
import * as ask from "./asking.js";

/** @import { Column, Question } from "../types.js" */

/** @type {Question} */
export const describe = {
  title: "Who was in the study?",
  gives: "Table 1: the patients' characteristics, overall or by group",
  asks(answers, columns) {
    const mayBeCodes = ask
      .grouping(ask.measured(columns))
      .filter(({ name }) => asList(answers.columns).includes(name));
    return [
      ask.column("columns", "Which characteristics?", columns, { many: true }),
      mayBeCodes.length > 0 &&
        ask.column("categorical", "Are any of these codes for categories?", mayBeCodes, {
          many: true,
          required: false,
        }),
      ask.column("by", "By which groups, if any?", ask.grouping(columns), { required: false }),
    ];
  },
  plan: ({ columns, categorical, by }) => [
    { title: "Patients", run: "describe", columns, categorical, by, figures: [] },
  ],
};

/** @param {Column | undefined} outcome */
function asksKind(outcome) {
  const ofNumbers = {
    means: "A measurement, roughly symmetric: compare means",
    ranks: "A skewed measurement, or a grade: compare ranks",
    counts: "Categories: compare proportions",
  };
  const ofWords = { ranks: "Grades on a scale: compare ranks", counts: ofNumbers.counts };
  if (!outcome) return undefined;
  return ask.oneOf(
    "kind",
    `What is “${outcome.name}”?`,
    ask.measured([outcome]).length ? ofNumbers : ofWords,
  );
}

/** @type {Question} */
export const groupsDiffer = {
  title: "Do groups of patients differ?",
  gives: "A t-test or analysis of variance, their rank-based counterparts, or Fisher's exact test",
  asks: (answers, columns) => [
    ask.column("outcome", "Which column do you want to compare?", columns),
    asksKind(columnNamed(columns, answers.outcome)),
    answers.kind === "ranks" &&
      ask.scale(columnNamed(columns, answers.outcome), "from lowest to highest"),
    ask.column("group", "Which column has the groups?", ask.grouping(columns), {
      help: "Each patient is in one group, and has one row.",
    }),
  ],
  plan({ outcome, kind, group }, columns) {
    const keys = {
      title: `${outcome} by ${group}`,
      formula: formula(quoted(outcome), [quoted(group)]),
    };
    if (kind === "counts") return [{ title: keys.title, run: "fisher_test", x: group, y: outcome }];
    if (columnNamed(columns, group)?.distinct === 2)
      return [{ ...keys, run: kind === "means" ? "t_test" : "wilcox_test" }];
    return [
      kind === "means"
        ? { ...keys, run: "oneway_test" }
        : { ...keys, run: "kruskal_test", pairwise: true },
    ];
  },
};

/** @type {Question} */
export const beforeAndAfter = {
  title: "Does a measurement change in the same patients?",
  gives: "A paired t-test, Wilcoxon's signed-rank test or McNemar's test",
  asks(answers, columns) {
    const first = columnNamed(columns, answers.y);
    return [
      ask.column("y", "Which column has the first, or the standard?", columns),
      ask.column("x", "Which column has the second?", columns),
      asksKind(first),
      answers.kind === "ranks" && ask.scale(first, "from lowest to highest"),
      answers.kind === "ranks" &&
        answers.x !== answers.y &&
        ask.scale(columnNamed(columns, answers.x), "from lowest to highest"),
      answers.kind === "counts" &&
        first?.distinct === 2 &&
        ask.value("positive", "Which value of … is positive?", first),
    ];
  },
  plan({ x, y, kind, positive }) {
    const keys = { title: `${x} against ${y}`, x, y };
    if (kind === "counts") return [{ ...keys, run: "mcnemar_test", positive }];
    return [{ ...keys, run: kind === "means" ? "t_test" : "wilcox_test", paired: true }];
  },
};

/** @type {Question} */
export const related = {
  title: "Are two measurements related?",
  gives: "Their correlation, and the line that predicts one from the other",
  asks(answers, columns) {
    const both = [answers.x, answers.y].map((name) => columnNamed(columns, name));
    const arePositive = both.every((column) => (column?.min ?? 0) > 0);
    return [
      ask.column("x", "Which is the predictor?", ask.measured(columns)),
      ask.column("y", "Which is the outcome?", ask.measured(columns)),
      both.every(Boolean) &&
        ask.oneOf("shape", "How are they spread?", {
          line: "Roughly symmetric: Pearson's correlation, and a straight line",
          ...(arePositive && {
            logs: "Skewed: Spearman's correlation, and a line on logarithmic scales",
          }),
          ranks: "Grades, or with outliers: Spearman's correlation alone",
        }),
    ];
  },
  plan({ x, y, shape }) {
    const term = (/** @type {string} */ name) =>
      shape === "logs" ? `log(${quoted(name)})` : quoted(name);
    return [
      {
        title: `Correlation of ${x} and ${y}`,
        run: "cor_test",
        x,
        y,
        method: shape === "line" ? "pearson" : "spearman",
      },
      shape !== "ranks" && {
        title: `Regression of ${y} on ${x}`,
        run: "lm",
        formula: formula(term(y), [term(x)]),
      },
    ];
  },
};
