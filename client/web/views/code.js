// The Python, R and shell code that gives a result.

import { toBlob } from "../server/bytes.js";
import { asRefusal, callPage } from "../server/connect.js";
import { button, element, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/messages.js";
import { copyButton, download } from "../ui/transfers.js";

/** @import { Analysis } from "../study/analysis.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { NamedFile } from "../types.js" */

/** @param {Analysis} analysis */
export function codePanel(analysis) {
  const made = element(
    "div",
    { class: "stack roomy" },
    element("p", { class: "waiting" }, "Writing the code…"),
  );
  callPage("WriteCode", analysis.request(analysis.repeatableKeys)).then(
    (code) =>
      fill(
        made,
        element(
          "p",
          { class: "muted" },
          "Each gives this result, when run in the folder of your data.",
        ),
        listing("Python", code.python),
        listing("R", code.r, code.rFiles.map(saver)),
        listing("Shell", code.shell),
      ),
    (error) => fill(made, notice("problem", asRefusal(error).message)),
  );
  return made;
}

/** @param {NamedFile} file */
function saver({ name, content }) {
  return button([icon("download"), name], () => download(toBlob(content), name), {
    class: "quiet small",
  });
}

/**
 * @param {string} language
 * @param {string} code
 * @param {Child} [files]
 */
function listing(language, code, files) {
  const tools = element("div", { class: "row" }, files, copyButton(code, `${language} code`));
  const top = element("div", { class: "block-title" }, element("p", {}, language), tools);
  return element("div", { class: "block" }, top, element("pre", { tabindex: 0 }, code));
}
