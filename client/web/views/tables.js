// A result's tables. The server has rounded and worded every cell.

import { element } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { JournalTable, ShownTable } from "../types.js" */

/**
 * @param {string} title
 * @param {Child} tools
 * @param {Node[]} head
 * @param {Node[]} body
 * @param {string[]} notes
 */
function block(title, tools, head, body, notes) {
  const table = element(
    "table",
    { "aria-label": title },
    head.length > 0 && element("thead", {}, head),
    element("tbody", {}, body),
  );
  return element(
    "div",
    { class: "block" },
    element("div", { class: "block-title" }, element("p", {}, title), tools),
    body.length > 0 && element("div", { class: "result-table", tabindex: 0 }, table),
    notes.filter(Boolean).map((note) => element("p", { class: "footnote" }, note)),
  );
}

/**
 * @param {string} text
 * @param {Record<string, any>} attributes
 */
function heading(text, attributes) {
  return text ? element("th", { scope: "col", ...attributes }, text) : element("td", attributes);
}

/**
 * A narrow table may break a line between an estimate and its interval, and not inside either.
 * @param {string} text
 * @param {number} place
 */
function journalCell(text, place) {
  const [, estimate, rest] = text.match(/^(\S+) (\(.{1,40})$/) ?? [];
  if (!place || !rest) return element("td", {}, text);
  return element("td", {}, element("span", {}, estimate), " ", element("span", {}, rest));
}

/**
 * @param {JournalTable} table
 * @param {Child} [tools]
 */
export function journalTable({ title, header, rows, footnotes }, tools) {
  const head = header.map(({ cells, spans }) => {
    const kind = (/** @type {number} */ place) => cells[place] && spans[place] > 1 && "spanning";
    return element(
      "tr",
      {},
      cells.map((x, place) => heading(x, { colspan: spans[place], class: kind(place) })),
    );
  });
  const body = rows.map(({ cells, isHeading, isIndented }) => {
    const kind = (isHeading && "group") || (isIndented && "indented");
    return element("tr", { class: kind }, cells.map(journalCell));
  });
  return block(title, tools, head, body, footnotes);
}

/**
 * @param {ShownTable} table
 * @param {Child} [tools]
 */
export function printedTable({ title, columns, note }, tools) {
  const sides = columns.map(({ isText }) => ({ class: isText ? "text" : "number" }));
  const headings = columns.map((column, place) => heading(column.heading, sides[place]));
  const head = columns.some((column) => column.heading) ? [element("tr", {}, headings)] : [];
  const body = (columns[0]?.cells ?? []).map((_, row) =>
    element(
      "tr",
      {},
      columns.map((column, place) => element("td", sides[place], column.cells[row])),
    ),
  );
  return block(title, tools, head, body, [note]);
}
