// All the results in their order, and the report as a file.

import { Refusal } from "../server/connect.js";
import { renderFile } from "../study/result.js";
import { study } from "../study/study.js";
import { button, element, fill, follow } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, notice, toast } from "../ui/messages.js";
import { download, fileName } from "../ui/transfers.js";
import { markOutdated, resultPanel } from "./result.js";
import { statusView } from "./status.js";

/** @import { Analysis } from "../study/analysis.js" */
/** @import { Result } from "../study/result.js" */
/** @import { Keys } from "../types.js" */

const FORMATS = { docx: "Word", html: "HTML", xlsx: "Excel" };

/** @param {AbortSignal} shown */
export function reportView(shown) {
  const heading = element("h1", {}, "Report");
  if (!study.analyses.length) {
    const ask = button("Ask a question", () => study.go("ask"), { class: "link" });
    const empty = notice("hint", "Your results will collect here, ready for Word. ", ask);
    return element("div", { class: "sheet" }, element("div", { class: "heading" }, heading), empty);
  }
  const paper = element("div", { class: "paper report" });
  const sections = new Map(study.analyses.map((x) => [x, section(x, shown, arrange)]));
  function arrange() {
    fill(
      paper,
      study.analyses.map((analysis) => sections.get(analysis)),
    );
  }
  arrange();
  const progress = element("div", { class: "status" });
  const savers = Object.entries(FORMATS).map(([format, name], place) =>
    button([icon("download"), name], () => attempt(() => save(format, progress)), {
      class: place === 0 && "primary",
      "aria-label": `Download the report for ${name}`,
    }),
  );
  return element(
    "div",
    { class: "sheet" },
    element("div", { class: "heading" }, heading, savers),
    progress,
    paper,
  );
}

/**
 * @param {Analysis} analysis
 * @param {AbortSignal} shown
 * @param {() => void} arrange
 */
function section(analysis, shown, arrange) {
  const title = element("h2");
  const body = element("div");
  /** @type {Result | undefined} */
  let drawn;
  analysis.refresh();
  follow(analysis, shown, () => {
    fill(title, analysis.title);
    markOutdated(body, analysis);
    if (analysis.result !== drawn) fill(body, resultPanel(analysis, false));
    drawn = analysis.result;
  });
  /**
   * @param {"up" | "down"} way
   * @param {number} step
   */
  const mover = (way, step) => {
    const move = () => {
      study.move(analysis, step);
      arrange();
      made.focus();
    };
    const made = button(icon(way), move, {
      class: "quiet",
      "aria-label": `Move ${way}`,
      title: `Move ${way}`,
    });
    return made;
  };
  const edit = button("Edit", () => study.go(analysis), { class: "quiet" });
  const heading = element(
    "div",
    { class: "heading" },
    title,
    mover("up", -1),
    mover("down", 1),
    edit,
  );
  return element("section", {}, heading, statusView(analysis, shown), body);
}

/**
 * @param {string} format
 * @param {HTMLElement} progress
 */
async function save(format, progress) {
  if (progress.firstChild) return;
  const calls = new AbortController();
  const stop = button("Stop", () => calls.abort(), { class: "small" });
  const bar = element("progress", { "aria-label": "Writing the report" });
  fill(progress, element("div", { class: "running" }, bar, "Writing the report…", stop));
  try {
    const stopped = new Promise((resolve) => calls.signal.addEventListener("abort", resolve));
    await Promise.race([Promise.all(study.analyses.map((x) => x.refresh())), stopped]);
    calls.signal.throwIfAborted();
    const wanted = { output: "OUTPUT_REPORT", title: study.title || "Statistical report" };
    const { blob, notes } = await renderFile(
      study.analyses.map(part),
      wanted,
      format,
      calls.signal,
    );
    download(blob, fileName(wanted.title, format));
    if (notes.length) toast(notes.join(" "), { isProblem: true });
  } finally {
    fill(progress);
  }
}

/**
 * A report that silently lacked an analysis could be taken for the whole.
 * @param {Analysis} analysis
 * @returns {[Result, Keys]}
 */
function part(analysis) {
  if (!analysis.result || !analysis.isDone) {
    throw new Refusal(`“${analysis.title}” has no result. Complete or remove it, and try again.`);
  }
  const { title, figures, tables } = analysis.repeatableKeys;
  const selection = (/** @type {any} */ names) => names && { names: [names].flat() };
  return [analysis.result, { title, figures: selection(figures), tables: selection(tables) }];
}
