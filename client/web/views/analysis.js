// An analysis: its options beside its results, which follow them.

import { FormView } from "../controls/form.js";
import { textBox } from "../controls/inputs.js";
import { afterChange } from "../study/arguments.js";
import { withoutUnset } from "../study/keys.js";
import { study } from "../study/study.js";
import { button, element, fill, follow } from "../ui/dom.js";
import { Tabs } from "../ui/tabs.js";
import { codePanel } from "./code.js";
import { removeButton } from "./removing.js";
import { detailsPanel, markOutdated, resultPanel } from "./result.js";
import { statusView } from "./status.js";

/** @import { Analysis } from "../study/analysis.js" */

/**
 * @param {Analysis} analysis
 * @param {AbortSignal} shown
 */
export function analysisView(analysis, shown) {
  const form = new FormView((name, value) => {
    analysis.change(afterChange(analysis.form, analysis.keys, name, value));
  }, true);
  const tabs = new Tabs("The result", {
    Results: () => resultPanel(analysis, true),
    "All tables": () => detailsPanel(analysis),
    Code: () => codePanel(analysis),
  });
  const title = textBox(
    "input",
    analysis.keys.title ?? "",
    (text) => analysis.change(withoutUnset({ ...analysis.keys, title: text })),
    {
      class: "title-box",
      "aria-label": "This analysis's heading in the report",
      maxlength: 300,
    },
  );
  const method = element("p", { class: "muted" });
  /** @type {unknown[]} */
  let drawn = [];

  analysis.refresh();
  follow(analysis, shown, () => {
    const { result, keys, isRunning } = analysis;
    form.show(analysis.fields, keys);
    form.refuse(isRunning ? undefined : analysis.refusal);
    title.placeholder = analysis.title;
    fill(method, keys.title && result?.response.info.method);
    tabs.element.hidden = !result;
    markOutdated(tabs.element, analysis);
    const now = [result, String(keys.figures), String(keys.tables)];
    if (result && now.some((part, place) => part !== drawn[place])) tabs.draw();
    drawn = now;
  });

  const duplicate = () => study.go(study.addAnalysis({ ...analysis.keys }, analysis.isFromFile));
  return element(
    "div",
    { class: "workbench" },
    element(
      "section",
      { class: "options", "aria-label": "Options" },
      element("h1", {}, analysis.form.summary),
      form.element,
    ),
    element(
      "section",
      { class: "output", "aria-label": "Results", tabindex: 0 },
      element(
        "div",
        { class: "paper" },
        element(
          "div",
          { class: "heading" },
          element("div", {}, title, method),
          button("Duplicate", duplicate, { class: "quiet" }),
          removeButton(analysis, "analysis"),
        ),
        statusView(analysis, shown),
        tabs.element,
      ),
    ),
  );
}
