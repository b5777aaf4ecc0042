// What an analysis is waiting for: an answer from the user, or its result.

import { button, element, fill, follow } from "../ui/dom.js";
import { notice, series, worded } from "../ui/messages.js";
import { COLUMN_OPTIONS } from "./column.js";
import { READING_OPTIONS } from "./reading.js";

/** @import { Analysis } from "../study/analysis.js" */

const WORTH_TRYING_AGAIN = [
  "canceled",
  "unavailable",
  "unauthenticated",
  "resource_exhausted",
  "internal",
];

/**
 * @param {Analysis} analysis
 * @param {AbortSignal} shown
 */
export function statusView(analysis, shown) {
  const bar = element("progress", { "aria-label": "Progress" });
  const count = element("span");
  const stop = button("Stop", () => analysis.job?.stop(), { class: "small" });
  const running = element("div", { class: "running" }, bar, count, stop);
  const message = element("div");
  const spoken = element("p", { class: "unseen", role: "status" });
  let drawn = "";

  follow(analysis, shown, () => {
    const { isRunning, refusal, lacking } = analysis;
    const { done, total } = analysis.job?.progress ?? {};
    running.hidden = !isRunning;
    if (total) bar.value = (done ?? 0) / total;
    else bar.removeAttribute("value");
    fill(
      count,
      total ? `${done?.toLocaleString("en")} of ${total.toLocaleString("en")}` : "Working…",
    );
    const now = String([isRunning, refusal?.message, lacking]);
    if (now === drawn) return;
    drawn = now;
    fill(message, !isRunning && obstacle(analysis));
    fill(spoken, analysis.isDone && "The results are up to date.");
  });
  return element("div", { class: "status" }, running, message, spoken);
}

/** @param {Analysis} analysis */
function obstacle(analysis) {
  const { refusal, lacking, form } = analysis;
  if (lacking.length) {
    const needs = element("p", {}, "To see results, set ", element("b", {}, series(lacking)), ".");
    return notice(
      "hint",
      needs,
      form.details && element("p", {}, worded(form.details, form.fields)),
    );
  }
  if (!refusal) return undefined;
  const said = worded(refusal.message, [...form.fields, ...READING_OPTIONS, ...COLUMN_OPTIONS]);
  const again = button("Run again", () => analysis.runAgain(), { class: "link" });
  const kind = refusal.code === "canceled" ? "hint" : "problem";
  return notice(
    kind,
    element("p", {}, said, " ", WORTH_TRYING_AGAIN.includes(refusal.code) && again),
  );
}
