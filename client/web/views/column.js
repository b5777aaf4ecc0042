// Corrects how one column is read, and what reports call it.

import { askInDialog } from "../controls/interview.js";
import { namesIn } from "../formula/spelling.js";
import { plainChoices } from "../study/columns.js";
import { asList, missingCodes, undeclared, withoutUnset } from "../study/keys.js";

/** @import { Table } from "../study/table.js" */
/** @import { Column, Field, Keys } from "../types.js" */

const TYPES = [
  { value: "automatic", title: "As the file has it" },
  { value: "numbers", title: "Numbers" },
  { value: "factors", title: "Categories" },
  { value: "order", title: "Ordered scale" },
];

/**
 * For the server's remedies, which name these options.
 * @type {Field[]}
 */
export const COLUMN_OPTIONS = TYPES.map(({ value, title }) => ({
  name: value,
  kind: "radio",
  title,
}));

/** @type {Field[]} */
const WORDS = [
  { name: "labels", kind: "text", title: "Name in tables and figures" },
  { name: "units", kind: "text", title: "Unit" },
];

/**
 * @param {Table} table
 * @param {Column} column
 */
export function correctColumn(table, column) {
  const { keys } = table;
  const { name } = column;
  const steps = asList(keys.derive);
  const isOwn = (/** @type {string} */ step) => namesIn(step)[0] === name;
  const declared = ["numbers", "factors"].find((option) => asList(keys[option]).includes(name));
  const grades = keys.order?.[name];
  const answers = {
    type: grades ? "order" : declared,
    order: grades && column.values,
    missing: asList(missingCodes(keys)[name]),
    derive: steps.filter(isOwn),
    labels: keys.labels?.[name] ?? column.label,
    units: keys.units?.[name] ?? column.unit,
  };

  /** @param {Keys} given */
  const apply = (given) => {
    const next = declaring(keys, name, column.isDerived ? { ...answers, ...given } : given);
    if (!column.isDerived) return table.change(next);
    const derive = steps.filter((step) => !isOwn(step));
    derive.splice(steps.findIndex(isOwn), 0, ...asList(given.derive));
    return table.change({ ...(given.derive ? next : undeclared(keys, [name])), derive });
  };
  const asks = column.isDerived
    ? asksOfDerived
    : (/** @type {Keys} */ given) => asksOfRead(column, given);
  askInDialog({ title: name, verb: "Apply" }, asks, answers, apply);
}

/** @returns {Field[]} */
function asksOfDerived() {
  const help = "Empty this to remove the column.";
  return [{ name: "derive", kind: "text", many: true, title: "How it is made", help }, ...WORDS];
}

/**
 * @param {Column} column
 * @param {Keys} answers
 * @returns {(Field | false)[]}
 */
function asksOfRead({ values }, answers) {
  const missing = asList(answers.missing).map(String);
  const types = TYPES.filter(({ value }) => value !== "order" || values.length);
  return [
    { name: "type", kind: "radio", title: "Read it as", choices: types, default: "automatic" },
    {
      name: "missing",
      kind: "text",
      many: true,
      title: "Values that mean missing",
      help: "Such as 999 or n/a.",
    },
    answers.type === "order" && {
      name: "order",
      kind: "order",
      title: "Its grades, from the lowest",
      required: true,
      choices: plainChoices(values.filter((value) => !missing.includes(value))),
    },
    ...WORDS,
  ];
}

/**
 * @param {Keys} keys
 * @param {string} name
 * @param {Keys} answers
 */
function declaring(keys, name, answers) {
  const next = undeclared(keys, [name]);
  for (const option of ["missing", "order", "labels", "units"]) {
    next[option] = { ...next[option], ...withoutUnset({ [name]: answers[option] }) };
  }
  if (answers.type === "numbers" || answers.type === "factors") next[answers.type].push(name);
  return next;
}
