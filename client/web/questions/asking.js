// The kinds of thing that a question asks. A value, an order or a direction never has a default.

import { NONE } from "../controls/interview.js";
import {
  columnChoices,
  isScaleOfWords,
  isUnordered,
  plainChoices,
  usualColumn,
} from "../study/columns.js";

/** @import { Column, Field, Keys } from "../types.js" */

const MOST_RADIOS = 6;
const ORDER_OF = "order of ";

export const TRUTH_NAMES = ["truth", "pathology", "histology", "reference", "gold standard"];
export const READER_NAMES = ["reader", "observer", "rater", "radiologist"];
export const PATIENT_NAMES = ["patient", "case", "id", "subject", "patient id", "patient_id"];

/**
 * @param {string} name
 * @param {string} title
 * @param {Column[]} columns Those on offer.
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
export function column(name, title, columns, more = {}) {
  const usual = more.usualNames?.map((each) => usualColumn(columns, [each])).find(Boolean);
  const canRefuse = usual && more.required === false;
  return {
    name,
    kind: "column",
    title,
    required: true,
    choices: [...(canRefuse ? [{ value: NONE, title: "None" }] : []), ...columnChoices(columns)],
    default: usual,
    ...more,
  };
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Record<string, string>} titles By value.
 * @returns {Field}
 */
export function oneOf(name, title, titles) {
  const choices = Object.entries(titles).map(([value, words]) => ({ value, title: words }));
  return { name, kind: "radio", title, required: true, choices };
}

/**
 * One of a column's values, once that has been chosen.
 * @param {string} name
 * @param {string} title
 * @param {Column | undefined} of
 * @returns {Field | undefined}
 */
export function value(name, title, of) {
  if (!of) return undefined;
  const kind = of.values.length > MOST_RADIOS ? "label" : "radio";
  const asked = { name, title: title.replace("…", () => `“${of.name}”`), required: true };
  return of.values.length
    ? { ...asked, kind, choices: plainChoices(of.values) }
    : { ...asked, kind: "text" };
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
export function number(name, title, more = {}) {
  return { name, kind: "number", title, required: true, ...more };
}

/**
 * The order of a column's words, if it has none yet. The answer is declared for the whole table.
 * @param {Column | undefined} of
 * @param {string} from Such as "from worst to best".
 * @returns {Field | undefined}
 */
export function scale(of, from) {
  if (!of || !isUnordered(of) || !of.values.length) return undefined;
  const title = `Put the values of “${of.name}” in order, ${from}`;
  return {
    name: ORDER_OF + of.name,
    kind: "order",
    title,
    required: true,
    choices: plainChoices(of.values),
  };
}

/**
 * The orders that were given, by column.
 * @param {Keys} answers
 */
export function scalesIn(answers) {
  const orders = Object.entries(answers).filter(([name]) => name.startsWith(ORDER_OF));
  return Object.fromEntries(orders.map(([name, grades]) => [name.slice(ORDER_OF.length), grades]));
}

/**
 * The reference standard, and its value for disease.
 * @param {Keys} answers
 * @param {Column[]} columns
 */
export function truth(answers, columns) {
  const chosen = columns.find(({ name }) => name === answers.truth);
  return [
    column("truth", "Which column has the true diagnosis?", columns, { usualNames: TRUTH_NAMES }),
    value("positive", "Which value of … means disease?", chosen),
  ];
}

/**
 * Which end of a score points to disease: by its order if it is words, and otherwise outright.
 * @param {string} name
 * @param {Column | undefined} score
 */
export function direction(name, score, meaning = "point to disease") {
  if (!score || isUnordered(score)) return scale(score, "from least to most suspicious");
  const [low, high] =
    score.type === "scale" ? [score.values[0], score.values.at(-1)] : [score.min, score.max];
  const towards = (/** @type {unknown} */ end) => (end === undefined ? "" : `, towards ${end}`);
  const ends = { higher: `Higher values${towards(high)}`, lower: `Lower values${towards(low)}` };
  return oneOf(name, `Which values of “${score.name}” ${meaning}?`, ends);
}

/**
 * An optional cut-off, by a grade's name if the score is a scale of words.
 * @param {Column | undefined} score
 * @param {Keys} answers
 * @param {string} help
 * @returns {Field | undefined}
 */
export function threshold(score, answers, help) {
  if (!score) return undefined;
  const grades = scalesIn(answers)[score.name] ?? score.values;
  const title = `From which value of “${score.name}” is the result positive?`;
  const isWords = isScaleOfWords(
    isUnordered(score) ? { ...score, type: "scale", values: grades } : score,
  );
  if (isWords)
    return { name: "threshold", kind: "label", title, help, choices: plainChoices(score.values) };
  return number("threshold", title, { help, required: false });
}

/**
 * Those that can be a quantity.
 * @param {Column[]} columns
 */
export function measured(columns) {
  return columns.filter(({ type }) => type === "number" || type === "duration");
}

/**
 * Those of no more values than groups or categories have.
 * @param {Column[]} columns
 */
export function grouping(columns) {
  return columns.filter(({ distinct }) => distinct > 1 && distinct <= 20);
}
