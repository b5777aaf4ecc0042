// A table as it was read, and the ways to correct that.

import { typeInWords } from "../study/columns.js";
import { baseName } from "../study/files.js";
import { without } from "../study/keys.js";
import { study } from "../study/study.js";
import { button, element, fill, follow } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, counted, notice, series, worded } from "../ui/messages.js";
import { Tabs } from "../ui/tabs.js";
import { COLUMN_OPTIONS, correctColumn } from "./column.js";
import { deriveColumn } from "./deriving.js";
import { dropZone, whereFilesGo } from "./dropping.js";
import { READING_OPTIONS, setReading } from "./reading.js";
import { removeButton } from "./removing.js";
import { reshape } from "./reshaping.js";

/** @import { Table } from "../study/table.js" */
/** @import { Column } from "../types.js" */

const MOST_LISTED = 12;
const OPTIONS = [...READING_OPTIONS, ...COLUMN_OPTIONS];

/**
 * @param {Table} table
 * @param {AbortSignal} shown
 */
export function tableView(table, shown) {
  const about = element("p", { class: "muted" });
  const next = button("Ask a question", () => study.go("ask"), { class: "primary" });
  const content = element("div", { class: "stack roomy" });
  const tabs = new Tabs("The table", {
    Columns: () => columnList(table),
    Rows: () => firstRows(table),
  });

  follow(table, shown, () => {
    const { inspected, refusal, lackingFiles, keys } = table;
    const size =
      inspected &&
      `${counted(inspected.rows, "row")}, ${counted(inspected.columns.length, "column")}`;
    fill(
      about,
      [baseName(keys.file), size, keys.subset && `analysed where ${keys.subset}`]
        .filter(Boolean)
        .join(" · "),
    );
    next.hidden = !table.columns.length;
    if (lackingFiles.length) {
      const why = "A study file names its data, and holds none of them";
      return fill(content, dropZone(`Drop ${series(lackingFiles)} here`, why));
    }
    if (!inspected && !refusal)
      return fill(content, element("p", { class: "waiting" }, "Reading the file…"));
    const notes = inspected?.notes.map((note) => element("li", {}, worded(note, OPTIONS))) ?? [];
    const again = button("Try again", () => table.read(), { class: "link" });
    const { file, sheet } = keys;
    const reset = () => attempt(() => table.change({ file, sheet }));
    const hasOptions = Object.keys(without(keys, ["file", "sheet"])).length > 0;
    const afresh = hasOptions && button("Read it without my corrections", reset, { class: "link" });
    tabs.draw();
    fill(
      content,
      tools(table),
      refusal &&
        notice("problem", element("p", {}, worded(refusal.message, OPTIONS), " ", again), afresh),
      !refusal &&
        !table.columns.length &&
        notice("hint", "Choose a sheet, in the reading options."),
      notes.length > 0 &&
        notice("hint", element("b", {}, "In reading the file"), element("ul", {}, notes)),
      table.columns.length > 0 && tabs.element,
      whereFilesGo(),
    );
  });

  const name = element("div", {}, element("h1", {}, table.name), about);
  const heading = element("div", { class: "heading" }, name, removeButton(table, "table"), next);
  return element("div", { class: "sheet wide" }, heading, content);
}

/** @param {Table} table */
function tools(table) {
  const disabled = !table.columns.length;
  return element(
    "div",
    { class: "row" },
    button("Reading options", () => setReading(table), { "data-key": "reading" }),
    button("Stack columns", () => reshape(table), { disabled, "data-key": "stack" }),
    button([icon("plus"), "New column"], () => deriveColumn(table), {
      disabled,
      "data-key": "new",
    }),
  );
}

/**
 * @param {string} label
 * @param {Node[]} headings
 * @param {Node[]} rows
 */
function grid(label, headings, rows) {
  const head = element("thead", {}, element("tr", {}, headings));
  const attributes = {
    class: "grid",
    role: "region",
    "aria-label": label,
    tabindex: 0,
    "data-key": label,
  };
  return element("div", attributes, element("table", {}, head, element("tbody", {}, rows)));
}

/** @param {Table} table */
function columnList(table) {
  const titles = ["Column", "Read as", "Values", "Missing", "Correct"];
  const rows = table.columns.map((column) => {
    const { name, label, unit, doubt, missing } = column;
    const called = [label, unit && `(${unit})`].filter(Boolean).join(" ");
    const correct = button("Change", () => correctColumn(table, column), {
      class: "small",
      "aria-label": `Change ${name}`,
      "data-key": `column: ${name}`,
    });
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, name, called && element("small", {}, called)),
      element("td", {}, typeTag(column)),
      element(
        "td",
        { class: "values" },
        valuesOf(column),
        doubt && notice("warning", worded(doubt, OPTIONS)),
      ),
      element("td", { class: missing ? "" : "muted" }, missing.toLocaleString("en")),
      element("td", {}, correct),
    );
  });
  return grid(
    "How each column was read",
    titles.map((x) => element("th", { scope: "col" }, x)),
    rows,
  );
}

/** @param {Column} column */
function typeTag(column) {
  const words = column.isDerived ? `${typeInWords(column)}, derived` : typeInWords(column);
  return element("span", { class: `tag type-${column.type}` }, words);
}

/** @param {Column} column */
function valuesOf({ type, values, summary }) {
  if (type === "scale") return values.join(" < ");
  const isFew = values.length > 0 && values.length <= (type === "number" ? 2 : MOST_LISTED);
  return isFew ? values.join(" · ") : summary;
}

/** @param {Table} table */
function firstRows({ columns, inspected }) {
  const count = columns[0]?.cells.length ?? 0;
  const side = (/** @type {Column} */ column) => ({ class: column.type === "number" && "number" });
  const headings = columns.map((x) => element("th", { scope: "col", ...side(x) }, x.name));
  const rows = Array.from({ length: count }, (_, row) =>
    element(
      "tr",
      {},
      columns.map((column) => element("td", side(column), column.cells[row])),
    ),
  );
  const isCut = count < (inspected?.rows ?? 0);
  return [
    grid("The first rows", headings, rows),
    isCut && element("p", { class: "muted" }, `The first ${count} rows.`),
  ];
}
