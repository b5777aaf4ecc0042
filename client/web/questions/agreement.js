// Agreement between methods, and between readers.

import { columnNamed } from "../study/columns.js";
import { asList } from "../study/keys.js";
import * as ask from "./asking.js";

/** @import { Column, Keys, Question } from "../types.js" */

/** @param {string} who */
function asksLayout(who) {
  return ask.oneOf("layout", "How is the table laid out?", {
    wide: `A column for each ${who}`,
    long: `One column of values, and another that says which ${who}`,
  });
}

/**
 * @param {string} who
 * @param {Column[]} columns
 */
function asksOfLong(who, columns) {
  return [
    ask.column("rating", "Which column has the values?", columns, {
      usualNames: ["rating", "value"],
    }),
    ask.column("rater", `Which column says which ${who}?`, columns, {
      usualNames: [who, ...ask.READER_NAMES],
    }),
    ask.column("subject", "Which column says what was measured or rated?", columns, {
      usualNames: ask.PATIENT_NAMES,
    }),
  ];
}

/** @type {Question} */
export const methodsAgree = {
  title: "Do two methods of measurement agree?",
  gives: "A Bland-Altman plot with the limits of agreement, and the intraclass correlation",
  asks(answers, columns) {
    const ofWide = [
      ask.column("x", "Which column has the new method?", ask.measured(columns)),
      ask.column("y", "Which column has the established one?", ask.measured(columns)),
    ];
    if (!answers.layout) return [asksLayout("method")];
    return [
      asksLayout("method"),
      ...(answers.layout === "wide" ? ofWide : asksOfLong("method", columns)),
    ];
  },
  plan({ layout, x, y, rating, rater, subject }) {
    const long = { rating, rater, subject };
    return [
      {
        title: "Limits of agreement",
        run: "bland_altman",
        ...(layout === "wide" ? { x, y } : long),
      },
      {
        title: "Intraclass correlation",
        run: "icc",
        ...(layout === "wide" ? { columns: [x, y] } : long),
      },
    ];
  },
};

/**
 * All the readers' values as one column, since a reader may not have used every grade.
 * @param {Keys} answers
 * @param {Column[]} columns
 * @returns {Column | undefined}
 */
function ratings(answers, columns) {
  const names = answers.layout === "wide" ? asList(answers.columns) : [answers.rating];
  const chosen = columns.filter(({ name }) => names.includes(name));
  return chosen[0] && { ...chosen[0], values: [...new Set(chosen.flatMap((x) => x.values))] };
}

/**
 * @param {Keys} answers
 * @param {Column[]} columns
 */
function countOfReaders({ layout, columns: names, rater }, columns) {
  return layout === "wide" ? asList(names).length : (columnNamed(columns, rater)?.distinct ?? 0);
}

/** @type {Question} */
export const readersAgree = {
  title: "Do readers agree with each other?",
  gives: "Kappa for categories and grades, or the intraclass correlation for measurements",
  asks(answers, columns) {
    if (!answers.layout) return [asksLayout("reader")];
    const ofWide = [
      ask.column("columns", "Which are the readers' columns?", columns, { many: true }),
    ];
    const given = ratings(answers, columns);
    const order = answers.kind === "grades" && ask.scale(given, "from lowest to highest");
    return [
      asksLayout("reader"),
      ...(answers.layout === "wide" ? ofWide : asksOfLong("reader", columns)),
      ask.oneOf("kind", "What did they record?", {
        categories: "Yes or no, or categories in no order",
        grades: "Grades on a scale, such as BI-RADS",
        numbers: "Measurements",
      }),
      order && { ...order, name: "levels" }, // It is of several columns, and so no one's to declare.
    ];
  },
  plan(answers, columns) {
    const { layout, kind, levels, rating, rater, subject } = answers;
    const names = asList(answers.columns);
    const title = "Agreement between readers";
    const keys = layout === "wide" ? { columns: names } : { rating, rater, subject };
    const weights = kind === "grades" ? "quadratic" : undefined;
    if (kind === "numbers") return [{ title, run: "icc", ...keys }];
    if (countOfReaders(answers, columns) === 2) {
      const pair = layout === "wide" ? { x: names[0], y: names[1] } : keys;
      return [
        {
          title,
          run: "cohen_kappa",
          ...pair,
          weights,
          levels,
        },
      ];
    }
    return [{ title, run: "rater_agreement", ...keys, weights, levels }];
  },
};
