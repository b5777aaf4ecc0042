// The options for reading a whole file.

import { askInDialog } from "../controls/interview.js";
import { plainChoices } from "../study/columns.js";
import { missingCodes, withoutUnset } from "../study/keys.js";

/** @import { Table } from "../study/table.js" */
/** @import { Field } from "../types.js" */

/** @param {Record<string, string>} titles By value. */
function choices(titles) {
  return Object.entries(titles).map(([value, title]) => ({ value, title }));
}

/** @type {Field[]} */
export const READING_OPTIONS = [
  { name: "sheet", kind: "text", title: "Sheet" },
  { name: "header_row", kind: "whole", title: "Row with the column names" },
  {
    name: "missing",
    kind: "text",
    many: true,
    title: "Values that mean missing",
    help: "In every column.",
  },
  {
    name: "decimal",
    kind: "choice",
    title: "Decimal mark",
    choices: choices({ ".": "Point: 1.5", ",": "Comma: 1,5" }),
  },
  {
    name: "date_order",
    kind: "choice",
    title: "Order of dates",
    choices: choices({ dmy: "Day, month, year", mdy: "Month, day, year", ymd: "Year, month, day" }),
  },
  { name: "subset", kind: "condition", title: "Analyse only rows where" },
  {
    name: "separator",
    kind: "choice",
    title: "Between cells",
    rare: true,
    choices: choices({ ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", " ": "Space" }),
  },
  {
    name: "encoding",
    kind: "text",
    title: "Encoding",
    rare: true,
    suggestions: ["utf-8", "cp1252", "utf-16"],
  },
  {
    name: "where",
    kind: "text",
    many: true,
    rare: true,
    title: "Read only rows where",
    help: "As in: site in A, B",
  },
  {
    name: "derive",
    kind: "text",
    many: true,
    rare: true,
    title: "New columns",
    help: "As in: bmi = weight / height^2",
  },
  { name: "wide", kind: "text", many: true, rare: true, title: "Stacked columns of readers" },
  { name: "to_long", kind: "text", many: true, rare: true, title: "Other stacked columns" },
  {
    name: "to_wide",
    kind: "text",
    many: true,
    rare: true,
    title: "Columns whose values become new columns",
  },
  {
    name: "values_in",
    kind: "text",
    many: true,
    rare: true,
    title: "Column of the stacked or spread values",
  },
  {
    name: "row_id",
    kind: "text",
    many: true,
    rare: true,
    title: "Columns that identify a row after spreading",
  },
];

/** @param {Table} table */
export function setReading(table) {
  const { keys, columns } = table;
  const sheets = table.inspected?.sheets;
  const fields = READING_OPTIONS.map((field) => {
    if (field.name === "subset") return { ...field, columns };
    if (field.name !== "sheet" || !sheets) return field;
    return (
      sheets.length > 0 &&
      /** @type {Field} */ ({ ...field, kind: "choice", choices: plainChoices(sheets) })
    );
  });
  const codes = missingCodes(keys);
  askInDialog(
    {
      title: "Reading options",
      lead: "What you leave unset is found from the file.",
      verb: "Apply",
    },
    () => fields,
    { ...keys, missing: codes["*"] },
    (answers) =>
      table.change({
        ...keys,
        ...answers,
        missing: withoutUnset({ ...codes, "*": answers.missing }),
      }),
  );
}
