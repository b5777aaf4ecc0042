// The first screen: a file, an example, or a plan.

import { PLANNING } from "../questions/planning.js";
import { openExample } from "../study/opening.js";
import { study } from "../study/study.js";
import { element } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";
import { card, cardGroup } from "./cards.js";
import { dropZone } from "./dropping.js";

// By the names of their files in examples/studies.
const EXAMPLES = [
  [
    "with_and_without_ai",
    "Readers with and without AI",
    "Six readers, 100 cases: ROC curves, sensitivity and specificity",
  ],
  ["dose_study", "Dose and image quality", "Four CT protocols, graded by five observers"],
  ["cohort", "A cohort with follow-up", "Survival by stage, a correlation, and the accuracy of CT"],
  ["three_scans", "Three scans of each patient", "Paired accuracy and predictive values"],
  [
    "reader_study",
    "Mammography, from a workbook",
    "A column for each reader, a Table 1, and subgroups",
  ],
  ["nodules", "Finding lung nodules", "Marks and true lesions, in two tables"],
];

export function startView() {
  const examples = EXAMPLES.map(([name, title, detail]) =>
    card(title, detail, () => attempt(() => openExample(name))),
  );
  const plans = PLANNING.map((question) =>
    card(question.title, question.gives, () => study.go(question)),
  );
  return element(
    "div",
    { class: "sheet" },
    element("h1", {}, "From your spreadsheet to your paper"),
    element(
      "p",
      { class: "lead" },
      "Say what you want to know, and get the tables, figures and sentences.",
    ),
    dropZone(
      "Drop a spreadsheet here",
      "Excel, CSV, SPSS, Stata, SAS, RDS or Parquet, or a saved study with its data",
    ),
    cardGroup("Or try an example", examples),
    cardGroup("No data yet? Plan a study", plans),
  );
}
