// Takes a table or an analysis out of the study, with a way back.

import { study } from "../study/study.js";
import { button } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/messages.js";

/** @import { Analysis } from "../study/analysis.js" */
/** @import { Table } from "../study/table.js" */

/**
 * @param {Table | Analysis} item
 * @param {"table" | "analysis"} noun
 */
export function removeButton(item, noun) {
  const remove = () => {
    const undo = study.remove(item);
    toast(
      noun === "table" ? "Removed the table, and any analyses of it." : "Removed the analysis.",
      { undo },
    );
  };
  const label = `Remove this ${noun}`;
  return button(icon("trash"), remove, { class: "quiet", "aria-label": label, title: label });
}
