// The list of the study's tables and analyses, by which the user gets about.

import { study } from "../study/study.js";
import { button, element, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { chooseAndOpen } from "./dropping.js";

/** @import { Place } from "../study/study.js" */
/** @typedef {{place: Place, title: string, picture: "table" | "chart", hasProblem: boolean}} Entry */

/** @returns {Entry[][]} */
function entries() {
  return [
    study.tables.map((table) => ({
      place: table,
      title: table.name,
      picture: "table",
      hasProblem: Boolean(table.refusal) || table.lackingFiles.length > 0,
    })),
    study.analyses.map((analysis) => ({
      place: analysis,
      title: analysis.title,
      picture: "chart",
      hasProblem: Boolean(analysis.refusal),
    })),
  ];
}

export function outline() {
  const made = element("nav", { class: "outline", "aria-label": "The study" });
  /** @type {unknown[]} */
  let drawn = [];

  function draw() {
    const [tables, analyses] = entries();
    // A button that was replaced between a press and its release would not be clicked.
    const now = [study.place, ...[...tables, ...analyses].flatMap(Object.values)];
    if (now.length === drawn.length && now.every((part, place) => part === drawn[place])) return;
    drawn = now;
    const addData = button([icon("plus"), "Add data"], chooseAndOpen, { class: "add" });
    fill(
      made,
      section("Data", [...tables.map(entry), addData]),
      section("Analyses", [
        ...analyses.map(entry),
        link("ask", icon("plus"), "New analysis", "add"),
      ]),
      section("Results", [link("report", icon("report"), "Report")]),
    );
    made.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  study.addEventListener("change", draw);
  draw();
  return made;
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function section(title, items) {
  const list = element(
    "ul",
    { "aria-label": title },
    items.map((item) => element("li", {}, item)),
  );
  return element(
    "div",
    {},
    element("p", { class: "overline", "aria-hidden": "true" }, title),
    list,
  );
}

/** @param {Entry} entry */
function entry({ place, title, picture, hasProblem }) {
  const made = link(
    place,
    icon(hasProblem ? "alert" : picture),
    title,
    hasProblem ? "flagged" : "",
  );
  if (hasProblem) made.ariaLabel = `${title}: needs attention`;
  return made;
}

/**
 * @param {Place} place
 * @param {Node} picture
 * @param {string} title
 */
function link(place, picture, title, style = "") {
  return button([picture, element("span", {}, title)], () => study.go(place), {
    class: style,
    title,
    "aria-current": study.place === place && "page",
    "data-key": title,
  });
}
