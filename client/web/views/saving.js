// Saves the work as the study file that `radstat run` takes.

import { toBlob } from "../server/bytes.js";
import { callPage } from "../server/connect.js";
import * as files from "../study/files.js";
import { study } from "../study/study.js";
import { openDialog } from "../ui/dialog.js";
import { button, element, present } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice, series } from "../ui/messages.js";
import { download, fileName } from "../ui/transfers.js";

/** @import { Analysis } from "../study/analysis.js" */

export async function saveStudy() {
  // What is still running is saved as it stands, without the seed that it will draw.
  const unfinished = study.analyses.filter(isUnfinished);
  const kept = study.analyses.filter((analysis) => !isUnfinished(analysis));
  const tables = study.tables.filter(
    (table) => !table.refusal || kept.some((x) => x.tables.includes(table)),
  );
  const keys = {
    version: 1,
    title: study.title || undefined,
    data: Object.fromEntries(tables.map((table) => [table.name, table.keys])),
    analysis: kept.map((analysis) => analysis.repeatableKeys),
  };
  const titles = series(unfinished.map((analysis) => `“${analysis.title}”`));
  const leftOut = notice("warning", `Not complete, and so not saved: ${titles}.`);
  if (!kept.length) return openDialog("Save the study", leftOut, "Close", () => true);

  const { text } = await callPage("WriteStudy", { study: JSON.stringify(keys) });
  const name = fileName(study.title, "toml");
  const data = files.named(tables.flatMap((table) => table.paths)).map((file) => {
    const base = files.baseName(file.name);
    return button([icon("download"), base], () => download(toBlob(file.content), base), {
      class: "small",
    });
  });
  const content = present([
    element(
      "p",
      {},
      "The study file has your choices, and none of your rows. Open it here to go on, or run ",
      element("code", {}, `radstat run ${name}`),
      ".",
    ),
    data.length > 0 && element("p", {}, "Keep it with its data:"),
    data.length > 0 && element("div", { class: "row" }, data),
    unfinished.length > 0 && leftOut,
  ]);
  return openDialog("Save the study", content, "Save", () => {
    download(new Blob([text], { type: "application/toml" }), name);
    if (!unfinished.length) study.markSaved();
    return true;
  });
}

/**
 * `radstat run` would refuse the whole file for one such analysis.
 * @param {Analysis} analysis
 */
function isUnfinished(analysis) {
  if (analysis.tables.some((table) => table.lackingFiles.length)) return false;
  return (
    analysis.lacking.length > 0 ||
    (!analysis.isRunning && analysis.refusal?.code === "invalid_argument")
  );
}
