// What the user wants to know: a question in their own terms, or any analysis by its name.

import { forms } from "../generated/forms.js";
import { QUESTIONS } from "../questions/index.js";
import { study } from "../study/study.js";
import { button, element, fill, present } from "../ui/dom.js";
import { card, cardGroup } from "./cards.js";

/** @import { Form } from "../types.js" */

export function askView() {
  const found = element("div");
  const input = () => fill(found, matches(search.value));
  const search = element("input", {
    type: "search",
    class: "search",
    placeholder: "Search, as for kappa, survival or t-test",
    "aria-label": "Search the questions and analyses",
    autocomplete: "off",
    input,
  });
  input();
  const heading = element("h1", {}, "What do you want to know?");
  return element(
    "div",
    { class: "sheet" },
    element("div", { class: "heading" }, heading, search),
    found,
  );
}

/** @param {string} query */
function matches(query) {
  const words = query.toLowerCase().split(/\s+/);
  /** @param {string[]} texts */
  const fits = (...texts) => words.every((word) => texts.join(" ").toLowerCase().includes(word));
  const groups = Object.entries(QUESTIONS).map(([group, questions]) => {
    const fitting = questions.filter((x) => fits(group, x.title, x.gives));
    const cards = fitting.map((x) => card(x.title, x.gives, () => study.go(x)));
    return cards.length > 0 && cardGroup(group, cards);
  });
  const analyses = forms.filter((x) => fits(x.run, x.family, x.summary, x.details));
  const shown = present([...groups, analyses.length > 0 && catalogue(analyses)]);
  return shown.length ? shown : element("p", { class: "lead" }, "Nothing matches that.");
}

/** @param {Form[]} analyses */
function catalogue(analyses) {
  const families = [...new Set(analyses.map((form) => form.family))].map((family) => {
    const own = analyses.filter((form) => form.family === family);
    const items = own.map((form) =>
      element(
        "li",
        {},
        button(form.summary, () => begin(form), { class: "link", "data-run": form.run }),
      ),
    );
    return element("div", {}, element("h3", {}, family), element("ul", {}, items));
  });
  const heading = element("h2", {}, "Every analysis");
  return element("section", {}, heading, element("div", { class: "catalogue" }, families));
}

/** @param {Form} form */
function begin(form) {
  const has = (/** @type {string} */ name) => form.fields.some((field) => field.name === name);
  // A plan takes a table only as a pilot, which the one at hand need not be.
  const data = has("data") && !has("power") ? study.usualTable?.name : undefined;
  study.go(study.addAnalysis(data ? { run: form.run, data } : { run: form.run }));
}
