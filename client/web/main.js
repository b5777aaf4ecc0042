// Lays out the page, and shows the place that the user is at.

import { Analysis } from "./study/analysis.js";
import { openFiles } from "./study/opening.js";
import { study } from "./study/study.js";
import { Table } from "./study/table.js";
import { element, fill } from "./ui/dom.js";
import { attempt, toasts } from "./ui/messages.js";
import { analysisView } from "./views/analysis.js";
import { askView } from "./views/ask.js";
import { header } from "./views/header.js";
import { outline } from "./views/outline.js";
import { questionView } from "./views/question.js";
import { reportView } from "./views/report.js";
import { startView } from "./views/start.js";
import { tableView } from "./views/table.js";

const main = element("main");
let shown = new AbortController();

/** @param {AbortSignal} signal Ends when the user goes elsewhere. */
function currentView(signal) {
  const { place } = study;
  if (place === "start") return startView();
  if (place === "ask") return askView();
  if (place === "report") return reportView(signal);
  if (place instanceof Table) return tableView(place, signal);
  if (place instanceof Analysis) return analysisView(place, signal);
  return questionView(place);
}

function show() {
  shown.abort();
  shown = new AbortController();
  fill(main, currentView(shown.signal));
  main.scrollTop = 0;
}

study.addEventListener("move", () => {
  show();
  const heading = main.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
});

addEventListener("beforeunload", (event) => {
  if (study.hasUnsavedWork) event.preventDefault();
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  const dropped = [...(event.dataTransfer?.files ?? [])];
  document.body.classList.remove("dropping");
  if (!dropped.length) return;
  event.preventDefault();
  attempt(() => openFiles(dropped));
});

fill(document.body, header(), outline(), main, toasts);
show();
