// The pieces of a formula that the page can write, and so can recognise again.

import { isNumbers } from "../study/columns.js";
import { inQuotes, literal, quoted, split } from "./spelling.js";

/** @import { Choice, Column } from "../types.js" */

const MOST_CATEGORIES = 20;

/**
 * The ways in which a column can be a predictor, the plain one first.
 * @param {Column} column
 * @param {boolean} isSurvival
 * @returns {Choice[]}
 */
export function asPredictor(column, isSurvival) {
  const name = quoted(column.name);
  const isFew = column.distinct <= MOST_CATEGORIES;
  const ways = [{ value: name, title: isNumbers(column) ? "as a number" : "as it is" }];
  if (isNumbers(column)) {
    if (isFew) ways.push({ value: `factor(${name})`, title: "as categories" });
    ways.push({ value: `log(${name})`, title: "its logarithm" });
    ways.push({ value: `ns(${name}, 3)`, title: "as a curve" });
  }
  for (const value of isFew ? column.values : []) {
    ways.push({ value: against(column, value), title: `against ${value}` });
  }
  if (isSurvival && isFew) ways.push({ value: `strata(${name})`, title: "as strata" });
  return ways;
}

/**
 * A column as categories, each compared with one of them.
 * @param {Column} column
 * @param {string} reference
 */
export function against({ name, type }, reference) {
  const categories = `factor(${quoted(name)}${type === "scale" ? ", ordered = FALSE" : ""})`;
  return `relevel(${categories}, ref = ${inQuotes(reference)})`;
}

/**
 * Rows that share a value of this column are alike.
 * @param {string} name
 */
export function repeated(name) {
  return `(1 | ${quoted(name)})`;
}

/**
 * A step that puts a column's values in an order, under its own name.
 * @param {string} name
 * @param {string[]} grades
 */
export function asScale(name, grades) {
  return `${quoted(name)} = ordered(${quoted(name)}, levels = c(${grades.map(inQuotes).join(", ")}))`;
}

/**
 * @param {string} time
 * @param {Column} status
 * @param {string} event The value of `status` that means that the event happened.
 */
export function survival(time, status, event) {
  const isPlain = status.values.join() === "0,1" && event === "1" && isNumbers(status);
  const happened = isPlain ? "" : ` == ${literal(status, event)}`;
  return `Surv(${quoted(time)}, ${quoted(status.name)}${happened})`;
}

/**
 * @param {string} outcome
 * @param {string[]} terms
 */
export function formula(outcome, terms) {
  return `${outcome} ~ ${terms.join(" + ") || "1"}`.trim();
}

/** @param {string} code */
export function sidesOf(code) {
  const sides = split(code, "~");
  const right = split(sides.at(-1) ?? "", "+").filter((term) => term && term !== "1");
  return { left: sides.length > 1 ? sides[0] : "", right };
}
