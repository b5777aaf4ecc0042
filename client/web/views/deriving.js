// Makes a new column from others, by a recipe or a formula.

import { askInDialog } from "../controls/interview.js";
import { inQuotes, literal, quoted } from "../formula/spelling.js";
import { Refusal } from "../server/connect.js";
import { columnChoices, columnNamed, plainChoices } from "../study/columns.js";
import { asList } from "../study/keys.js";

/** @import { Table } from "../study/table.js" */
/** @import { Column, Field, Keys } from "../types.js" */

/**
 * @typedef {object} Recipe
 * @property {string} value
 * @property {string} title
 * @property {string[]} sources The titles of the columns that it takes.
 * @property {(first: Column | undefined) => Field} [more]
 * @property {(a: string, b: string, more: any, first: Column | undefined) => string} code
 */

/** @type {Recipe[]} */
const RECIPES = [
  {
    value: "difference",
    title: "A difference",
    sources: ["This column", "Minus this one"],
    code: (a, b) => `${a} - ${b}`,
  },
  {
    value: "ratio",
    title: "A ratio",
    sources: ["This column", "Divided by this one"],
    code: (a, b) => `${a} / ${b}`,
  },
  { value: "log", title: "A logarithm", sources: ["Of this column"], code: (a) => `log(${a})` },
  {
    value: "months",
    title: "Months between two dates",
    sources: ["From", "To"],
    code: (a, b) => `(${b} - ${a}) / 30.4375`,
  },
  {
    value: "cut",
    title: "Groups by cut-off",
    sources: ["Of this column"],
    more: () => ({
      name: "more",
      kind: "number",
      many: true,
      required: true,
      title: "Cut-offs",
      help: "A value at a cut-off goes in the higher group.",
    }),
    code: (a, _, cutOffs) => cut(a, cutOffs),
  },
  {
    value: "among",
    title: "Yes or no, by value",
    sources: ["Of this column"],
    more: (first) => ({
      name: "more",
      kind: "label",
      many: true,
      required: true,
      title: `Values of ${first?.name ?? "it"} that mean yes`,
      choices: plainChoices(first?.values),
    }),
    // Unlike %in%, this leaves a missing value missing.
    code: (a, _, values, first) => {
      const tests = asList(values).map((value) => `${a} == ${literal(first, value)}`);
      return `ifelse(${tests.join(" | ")}, "yes", "no")`;
    },
  },
  {
    value: "typed",
    title: "A formula that I type",
    sources: [],
    more: () => ({
      name: "more",
      kind: "text",
      required: true,
      title: "Formula",
      help: "Such as weight / (height / 100)^2",
    }),
    code: (_a, _b, typed) => typed,
  },
];

/**
 * @param {string} column
 * @param {number[]} cutOffs
 */
function cut(column, cutOffs) {
  const points = cutOffs.toSorted((a, b) => a - b);
  const between = points.slice(1).map((point, place) => `${points[place]} to below ${point}`);
  const labels = [`below ${points[0]}`, ...between, `${points.at(-1)} or more`].map(inQuotes);
  return `cut(${column}, c(-Inf, ${points.join(", ")}, Inf), right = FALSE, labels = c(${labels.join(", ")}))`;
}

/** @param {Table} table */
export function deriveColumn(table) {
  const { columns, keys } = table;
  const recipeOf = (/** @type {Keys} */ answers) =>
    RECIPES.find((x) => x.value === answers.recipe) ?? RECIPES[0];
  /**
   * @param {Keys} answers
   * @returns {(Field | undefined)[]}
   */
  const asks = (answers) => [
    { name: "name", kind: "text", title: "Its name", required: true },
    { name: "recipe", kind: "choice", title: "It is", choices: RECIPES, default: RECIPES[0].value },
    ...recipeOf(answers).sources.map((title, place) => {
      /** @type {Field} */
      const source = { name: "ab"[place], kind: "column", title, required: true };
      return { ...source, choices: columnChoices(columns) };
    }),
    recipeOf(answers).more?.(columnNamed(columns, answers.a)),
  ];
  /** @param {Keys} answers */
  const add = (answers) => {
    const { name, a = "", b = "", more } = answers;
    if (columnNamed(columns, name)) {
      throw new Refusal("A column has that name already.", "invalid_argument", "name");
    }
    const code = recipeOf(answers).code(quoted(a), quoted(b), more, columnNamed(columns, a));
    return table.change({ ...keys, derive: [...asList(keys.derive), `${quoted(name)} = ${code}`] });
  };
  askInDialog({ title: "New column", verb: "Add" }, asks, {}, add);
}
