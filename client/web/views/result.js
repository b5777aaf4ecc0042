// A result: what goes in the report, and all else that it has.

import { forms } from "../generated/forms.js";
import { withoutUnset } from "../study/keys.js";
import { study } from "../study/study.js";
import { button, element } from "../ui/dom.js";
import { notice, worded } from "../ui/messages.js";
import { copyButton } from "../ui/transfers.js";
import { figureView } from "./figure.js";
import { journalTable, printedTable } from "./tables.js";

/** @import { Analysis } from "../study/analysis.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Overview } from "../types.js" */

// What a reader must not miss, since a wrong one turns a result on its head.
const KEY_FACTS = ["Rows used", "Rows dropped", "Positive class or event", "Reference", "Subset"];

/**
 * @param {Analysis} analysis
 * @param {boolean} canChoose Which figures there are.
 */
export function resultPanel(analysis, canChoose) {
  const { result } = analysis;
  if (!result) return undefined;
  const { overview, response } = result;
  /** @type {{message: string}[]} */
  const warnings = response.info.warnings;
  const figures = analysis.figures.map((name) => figureView(result, name));
  return element(
    "div",
    { class: "stack roomy" },
    factList(
      overview.facts.filter(({ name, value }) => KEY_FACTS.includes(name) && value !== "0"),
      "key-facts",
    ),
    warnings.map(({ message }) => notice("warning", worded(message, analysis.form.fields))),
    paragraph("Results", overview.sentences.results),
    canChoose && advised(analysis),
    canChoose && overview.figures.length > 0 && figureChoices(analysis, overview),
    figures.length > 0 && element("div", { class: "figures" }, figures),
    analysis.shownTables.flatMap((name) => tablesNamed(overview, name)),
    paragraph("Methods", overview.sentences.methods),
  );
}

/**
 * A result stays in view while the next is made, but nothing of it can be copied or downloaded.
 * @param {HTMLElement} panel
 * @param {Analysis} analysis
 */
export function markOutdated(panel, { isRunning }) {
  panel.ariaBusy = String(isRunning);
  panel.inert = isRunning;
}

/** @param {Analysis} analysis */
export function detailsPanel(analysis) {
  const overview = analysis.result?.overview;
  if (!overview) return undefined;
  const journal = overview.journalTables.map((table) => `journal.${table.name}`);
  const printed = new Set(overview.tables.map((table) => table.name.split(".")[0]));
  const tables = [...journal, ...printed].flatMap((name) =>
    tablesNamed(
      overview,
      name,
      toggle(analysis, "tables", analysis.shownTables, name, "In the report"),
    ),
  );
  return element("div", { class: "stack roomy" }, tables, factList(overview.facts, "facts"));
}

/**
 * @param {Overview} overview
 * @param {string} name As in a study file.
 * @param {Child} [tools]
 */
function tablesNamed({ journalTables, tables }, name, tools) {
  const journal = journalTables.find((table) => `journal.${table.name}` === name);
  if (journal) return [journalTable(journal, tools)];
  const parts = tables.filter((table) => table.name.split(".")[0] === name);
  return parts.map((table, place) => printedTable(table, place === 0 && tools));
}

/**
 * @param {Overview["facts"]} facts
 * @param {string} style
 */
function factList(facts, style) {
  const pairs = facts.map((x) =>
    element("div", {}, element("dt", {}, x.name), element("dd", {}, x.value)),
  );
  return pairs.length > 0 && element("dl", { class: style }, pairs);
}

/**
 * @param {string} title
 * @param {string} text
 */
function paragraph(title, text) {
  const heading = element("p", {}, title);
  const top = element(
    "div",
    { class: "block-title" },
    heading,
    copyButton(text, title.toLowerCase()),
  );
  return (
    text &&
    element(
      "div",
      { class: `block ${title.toLowerCase()}` },
      top,
      element("p", { class: "prose" }, text),
    )
  );
}

/**
 * @param {Analysis} analysis
 * @param {Overview} overview
 */
function figureChoices(analysis, { figures }) {
  const boxes = figures.map(({ name }) =>
    toggle(analysis, "figures", analysis.figures, name, name.replaceAll("_", " ")),
  );
  const attributes = { class: "block-title", role: "group", "aria-label": "Figures" };
  return element(
    "div",
    attributes,
    element("p", {}, "Figures"),
    element("div", { class: "row" }, boxes),
  );
}

/**
 * Puts a figure or a table in the report, or takes it out.
 * @param {Analysis} analysis
 * @param {"figures" | "tables"} key
 * @param {string[]} chosen
 * @param {string} name
 * @param {string} title
 */
function toggle(analysis, key, chosen, name, title) {
  const checked = chosen.includes(name);
  const next = checked ? chosen.filter((other) => other !== name) : [...chosen, name];
  const change = () => analysis.change({ ...analysis.keys, [key]: next });
  const box = element("input", {
    type: "checkbox",
    checked,
    change,
    "data-key": `${key}: ${name}`,
  });
  return element("label", { class: "toggle" }, box, title);
}

/**
 * The answer of `recommend_method` is an analysis to run.
 * @param {Analysis} analysis
 */
function advised({ keys, result }) {
  const { rpc, formula, family, positive } = result?.response ?? {};
  const run = keys.run === "recommend_method" && forms.find((form) => form.rpc === rpc)?.run;
  const { data, derive, subset } = keys;
  const add = () =>
    study.go(
      study.addAnalysis(withoutUnset({ run, data, derive, subset, formula, family, positive })),
    );
  return run && element("div", {}, button("Run the advised analysis", add, { class: "primary" }));
}
