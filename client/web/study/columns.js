// What the page needs to know of a column to offer it, and its values, as choices.

/** @import { Choice, Column } from "../types.js" */

/** @type {Record<string, string>} */
const TYPE_WORDS = {
  number: "numbers",
  text: "categories",
  factor: "categories",
  scale: "ordered scale",
  logical: "true or false",
  date: "dates",
  "date-time": "dates and times",
  duration: "durations",
};

/** @param {Column} column */
export function typeInWords(column) {
  if (column.type === "text" && !column.values.length) return "text";
  return TYPE_WORDS[column.type] ?? column.type;
}

/** @param {Column | undefined} column */
export function isNumbers(column) {
  return column?.type === "number";
}

/**
 * Words or labels whose order nobody has stated.
 * @param {Column | undefined} column
 */
export function isUnordered(column) {
  return column?.type === "text" || column?.type === "factor";
}

/**
 * A threshold on such a scale is a grade's name. On one of rising numbers it is a number.
 * @param {Column | undefined} column
 */
export function isScaleOfWords(column) {
  if (column?.type !== "scale") return false;
  return !column.values.every((x, place, all) => Number(x) > Number(all[place - 1] ?? -Infinity));
}

/**
 * @param {Column[]} columns
 * @param {string | undefined} name
 */
export function columnNamed(columns, name) {
  return columns.find((column) => column.name === name);
}

/**
 * The column that has one of these names, in any letter case.
 * @param {Column[]} columns
 * @param {string[]} [names]
 */
export function usualColumn(columns, names = []) {
  const found = columns.filter((column) => names.includes(column.name.toLowerCase()));
  return found.length === 1 ? found[0].name : undefined;
}

/**
 * @param {Column[]} columns
 * @returns {Choice[]}
 */
export function columnChoices(columns) {
  return columns.map((x) => ({ value: x.name, title: x.name, help: typeInWords(x) }));
}

/**
 * @param {string[]} [values]
 * @returns {Choice[]}
 */
export function plainChoices(values = []) {
  return values.map((value) => ({ value, title: value }));
}
