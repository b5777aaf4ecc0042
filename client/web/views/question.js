// Asks what a question needs to know of the data, and adds the analyses that answer it.

import { Interview } from "../controls/interview.js";
import { scalesIn } from "../questions/asking.js";
import { plainChoices } from "../study/columns.js";
import { withoutUnset } from "../study/keys.js";
import { study } from "../study/study.js";
import { button, element, present } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { dropZone } from "./dropping.js";

/** @import { Field, Keys, Question } from "../types.js" */

/** @param {Question} question */
export function questionView(question) {
  const lacksData = !question.needsNoTable && !study.usualTable;
  return element(
    "div",
    { class: "sheet narrow" },
    button("All questions", () => study.go("ask"), { class: "link back" }),
    element("h1", {}, question.title),
    element("p", { class: "lead" }, `${question.gives}.`),
    lacksData
      ? dropZone("This question needs your data", "Drop a spreadsheet here")
      : interview(question),
  );
}

/** @param {Keys} answers */
function tableIn(answers) {
  return study.tables.find((table) => table.name === answers.data) ?? study.usualTable;
}

/** @param {Question} question */
function interview(question) {
  /** @type {Field | false} */
  const whichTable = study.readableTables.length > 1 && {
    name: "data",
    kind: "table",
    title: "Which table?",
    choices: plainChoices(study.readableTables.map((table) => table.name)),
    default: study.usualTable?.name,
  };
  const asking = new Interview((answers) => {
    const table = tableIn(answers);
    const others = study.readableTables.filter((other) => other !== table);
    const asked = present(question.asks(answers, table?.columns ?? [], others));
    return [!question.needsNoTable && whichTable, ...asked];
  });
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await asking.finish((answers) => answer(question, answers));
    form.ariaBusy = null;
  };
  const go = element(
    "div",
    { class: "actions" },
    element("button", { class: "primary" }, "Show the results"),
  );
  const form = element("form", { class: "panel", submit }, asking.element, go);
  return form;
}

/**
 * @param {Question} question
 * @param {Keys} answers
 */
async function answer(question, answers) {
  const table = tableIn(answers);
  const scales = scalesIn(answers);
  if (table && Object.keys(scales).length) {
    await table.change({ ...table.keys, order: { ...table.keys.order, ...scales } });
  }
  const data = question.needsNoTable ? undefined : table?.name;
  const planned = present(question.plan(answers, table?.columns ?? []));
  const added = planned.map(({ title, run, ...keys }) =>
    study.addAnalysis(withoutUnset({ title, run, data, ...keys })),
  );
  study.go(added[0]);
  // The others follow, so that the list flags any that is refused.
  added[0].refresh().then(() => {
    for (const other of added.slice(1)) if (study.analyses.includes(other)) other.refresh();
  });
  if (added.length > 1) toast(`Added ${added.length} analyses. The report has them all.`);
}
