// Turns the answers about a column of ratings into an analysis's keys.

import { literal, quoted } from "../formula/spelling.js";
import { asScale } from "../formula/terms.js";
import { columnNamed, isScaleOfWords } from "../study/columns.js";

/** @import { Column, Keys } from "../types.js" */

/**
 * The analyses take higher ratings to mean disease, or better images, so any others are turned round.
 * @param {Keys} answers
 * @param {Column[]} columns
 * @returns {Keys}
 */
export function rated({ rating, threshold, call, direction }, columns) {
  const keys = { rating, threshold };
  const column = /** @type {Column} */ (columnNamed(columns, rating));
  const name = quoted(rating);
  if (call !== undefined) {
    const isPlain = column.type === "number" && column.values.join() === "0,1" && call === "1";
    return isPlain ? keys : { ...keys, derive: [`${name} = ${name} == ${literal(column, call)}`] };
  }
  if (direction !== "lower") return keys;
  if (isScaleOfWords(column)) {
    const grades = column.values.toReversed();
    const derive = [asScale(rating, grades)];
    return { ...keys, derive, threshold: threshold && grades.indexOf(threshold) + 1 };
  }
  const number = column.type === "scale" ? `as.numeric(as.character(${name}))` : name;
  const derive = [`${name} = -${number}`];
  return { ...keys, derive, threshold: threshold === undefined ? undefined : -threshold };
}
