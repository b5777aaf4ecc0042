// Stacks a sheet that has a column for each reader, or for each of several measurements.

import { askInDialog } from "../controls/interview.js";
import { columnChoices } from "../study/columns.js";
import { asList, undeclared, without } from "../study/keys.js";
import { patterns } from "../study/patterns.js";

/** @import { Table } from "../study/table.js" */
/** @import { Field, Keys } from "../types.js" */

/** @param {Table} table */
export function reshape(table) {
  if (table.keys.wide || table.keys.to_long) return unstack(table);
  const columns = table.columns.filter((column) => !column.isDerived);
  /**
   * @param {Keys} answers
   * @returns {(Field | false)[]}
   */
  const asks = (answers) => [
    {
      name: "wide",
      kind: "column",
      many: true,
      required: true,
      title: "Columns to stack",
      choices: columnChoices(columns),
    },
    asList(answers.wide).length > 1 && {
      name: "pattern",
      kind: "radio",
      required: true,
      title: `What does the name “${answers.wide[0]}” say?`,
      choices: patterns(answers.wide),
    },
  ];
  /** @param {Keys} answers */
  const stack = ({ wide, pattern = "{reader}" }) => {
    const option = pattern.includes("{reader}") ? "wide" : "to_long";
    return table.change({ ...undeclared(table.keys, wide), [option]: [pattern, ...wide] });
  };
  const lead =
    "Most analyses want one row for each read. If each reader has a column, stack those.";
  askInDialog({ title: "Stack columns", lead, verb: "Stack" }, asks, {}, stack);
}

/** @param {Table} table */
function unstack(table) {
  const lead = "This table's columns are stacked. What you declared of the stacked ones goes too.";
  const made = ["reader", "modality", "rating", "condition", "value"];
  const keys = without(undeclared(table.keys, made), ["wide", "to_long", "values_in"]);
  askInDialog(
    { title: "Undo the stacking?", lead, verb: "Undo it" },
    () => [],
    {},
    () => table.change(keys),
  );
}
