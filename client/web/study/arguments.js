// Fits an analysis's generated form to the study's tables, and to what has been chosen so far.

import { namesIn, quoted } from "../formula/spelling.js";
import { sidesOf } from "../formula/terms.js";
import { present } from "../ui/dom.js";
import {
  columnChoices,
  columnNamed,
  isScaleOfWords,
  plainChoices,
  usualColumn,
} from "./columns.js";
import { asList, isUnset, without, withoutUnset } from "./keys.js";

/** @import { Column, Field, Form, Keys } from "../types.js" */
/** @import { Table } from "./table.js" */

/**
 * The arguments whose column holds a label's values; the first that is set counts. `outcome` and
 * `predictor` may also be those of the formula. Any other label is of any column in use.
 * @type {Record<string, string[]>}
 */
const VALUES_OF = {
  positive: ["truth", "event", "outcome"],
  test_positive: ["test", "tests"],
  indeterminate: ["test", "tests"],
  levels: ["outcome", "rating", "x"],
  reference: ["modality", "rater"],
  candidate: ["modality"],
  compared: ["predictor"],
  standalone: ["reader"],
  censored: ["event", "outcome"],
  failcode: ["outcome"],
  threshold: ["rating", "score", "test"],
};
const ABOUT_A_TABLE = ["column", "formula", "condition"];

/**
 * @param {Form} form
 * @param {Keys} keys
 * @param {Table[]} tables
 * @param {boolean} asksDirection
 * @returns {Field[]}
 */
export function fieldsOf(form, keys, tables, asksDirection) {
  const columnsOf = (/** @type {string} */ name) => tables.find((x) => x.name === name)?.columns;
  const columns = withDerived(columnsOf(keys.data) ?? [], asList(keys.derive));
  const inputs = form.fields.filter((field) => field.linked);
  const others = inputs.flatMap((field) => columnsOf(keys[field.name]) ?? []);
  columns.push(...others.filter((column) => !columnNamed(columns, column.name)));

  const usable = form.fields.filter((field) => keys.data || !needsTable(field));
  const fields = usable.map((field) => {
    if (field.kind === "table")
      return { ...field, choices: plainChoices(tables.map((x) => x.name)) };
    if (field.kind === "column") {
      const usual = field.many ? undefined : usualColumn(columns, field.usualNames);
      return { ...field, choices: columnChoices(columns), default: usual };
    }
    return ABOUT_A_TABLE.includes(field.kind) ? { ...field, columns } : field;
  });
  const used = columnsInUse(fields, keys, columns);
  return present(
    fields.map((field) => {
      if (field.name === "direction") return direction(field, form, keys, asksDirection);
      if (field.name === "reduced")
        return { ...field, suggestions: sidesOf(keys.formula ?? "").right };
      if (field.name === "emmeans") return withMeans(field, used.get("predictor") ?? []);
      return field.kind === "label" || field.name === "threshold" ? withValues(field, used) : field;
    }),
  );
}

/** @param {Field} field */
function needsTable(field) {
  return ABOUT_A_TABLE.includes(field.kind) || ["derive", "direction"].includes(field.name);
}

/**
 * An analysis's own steps make columns of which only the names are known here.
 * @param {Column[]} columns
 * @param {string[]} steps
 * @returns {Column[]}
 */
function withDerived(columns, steps) {
  const names = present(steps.map((step) => namesIn(step)[0]));
  const unknown = { type: "derived", missing: 0, distinct: 0, values: [], cells: [] };
  const words = { summary: "", label: "", unit: "", doubt: "" };
  return [
    ...columns.filter((column) => !names.includes(column.name)),
    ...[...new Set(names)].map((name) => ({ name, isDerived: true, ...unknown, ...words })),
  ];
}

/**
 * By the argument that names them.
 * @param {Field[]} fields
 * @param {Keys} keys
 * @param {Column[]} columns
 */
function columnsInUse(fields, keys, columns) {
  const { left, right } = sidesOf(keys.formula ?? "");
  /** @type {[string, string[]][]} */
  const named = [
    ["outcome", namesIn(left).slice(-1)], // Of a time and an event, the event.
    ["predictor", right.flatMap(namesIn)],
  ];
  for (const field of fields.filter(({ kind }) => kind === "column")) {
    named.push([field.name, asList(keys[field.name] ?? field.default)]);
  }
  return new Map(
    named.map(([role, names]) => [role, present(names.map((x) => columnNamed(columns, x)))]),
  );
}

/**
 * @param {Field} field
 * @param {Map<string, Column[]>} used
 * @returns {Field}
 */
function withValues(field, used) {
  const own = VALUES_OF[field.name]?.map((role) => used.get(role)).find((found) => found?.length);
  const columns = own ?? [...used.values()].flat();
  const choices = plainChoices([...new Set(columns.flatMap((column) => column.values))]);
  if (field.name === "threshold") {
    return isScaleOfWords(own?.[0]) ? { ...field, kind: "label", choices } : field;
  }
  if (!choices.length) return { ...field, kind: "text" };
  if (field.name !== "levels") return { ...field, choices };
  const isInOrder = columns.every(({ type }) => type === "number" || type === "scale");
  return { ...field, kind: "order", choices, rare: isInOrder };
}

/**
 * The server would take higher scores to mean disease. Nobody should find that out afterwards.
 * @param {Field} field
 * @param {Form} form
 * @param {Keys} keys
 * @param {boolean} isAsked
 * @returns {Field | undefined}
 */
function direction(field, form, keys, isAsked) {
  const needsThreshold = form.fields.some(({ name }) => name === "threshold");
  if (needsThreshold && isUnset(keys.threshold) && isUnset(keys.direction)) return undefined;
  return isAsked ? { ...field, default: undefined, required: true } : field;
}

/**
 * @param {Field} field
 * @param {Column[]} predictors
 */
function withMeans(field, predictors) {
  const kinds = ["", "pairwise ", "trt.vs.ctrl "];
  const suggestions = predictors.flatMap((x) => kinds.map((kind) => `${kind}~ ${quoted(x.name)}`));
  return { ...field, suggestions };
}

/**
 * @param {Field[]} fields
 * @param {Keys} keys
 */
export function lacking(fields, keys) {
  return fields.filter((field) => field.required && isUnset(keys[field.name] ?? field.default));
}

/**
 * The keys after a change to one. What was said of the old column's values, or of a table that is
 * no longer used, goes: on another column it would be a guess.
 * @param {Form} form
 * @param {Keys} before
 * @param {string} changed
 * @param {any} value
 */
export function afterChange(form, before, changed, value) {
  const keys = withoutUnset({ ...before, [changed]: value });
  const outcomes = [before, keys].map(({ formula = "" }) => sidesOf(formula).left);
  const role = outcomes[0] === outcomes[1] ? changed : "outcome";
  const isStale = (/** @type {Field} */ field) => {
    if (changed === "data" && !keys.data && needsTable(field)) return true;
    if (field.name === "direction") return [...VALUES_OF.threshold, "x"].includes(changed);
    if (field.kind !== "label") return false;
    return changed === "data" || Boolean(VALUES_OF[field.name]?.includes(role));
  };
  return without(
    keys,
    form.fields.filter(isStale).map((field) => field.name),
  );
}
