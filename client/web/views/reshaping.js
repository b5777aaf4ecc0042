// Stacks a sheet that has a column for each reader, or for each of several measurements.

import { askInDialog } from "../controls/interview.js";
import { columnChoices } from "../study/columns.js";
import { asList, undeclared, without } from "../study/keys.js";

/** @import { Table } from "../study/table.js" */
/** @import { Choice, Field, Keys } from "../types.js" */

const MARKS = ["_", " ", "-", "."];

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

/**
 * The ways to read these names, each shown by the first.
 * @param {string[]} names
 * @returns {Choice[]}
 */
function patterns(names) {
  const [first] = names;
  const marks = MARKS.filter((mark) => names.every((name) => name.includes(mark)));
  const ofTwoParts = marks.flatMap((mark) => {
    const pieces = first.split(mark);
    const [start, end] = [pieces[0], pieces.at(-1)];
    const [allButEnd, allButStart] = [pieces.slice(0, -1).join(mark), pieces.slice(1).join(mark)];
    return [
      { value: `{modality}${mark}{reader}`, title: `Condition “${allButEnd}”, read by “${end}”` },
      {
        value: `{reader}${mark}{modality}`,
        title: `Reader “${start}”, in condition “${allButStart}”`,
      },
    ];
  });
  return [
    ...ofTwoParts,
    { value: "{reader}", title: `The reader “${first}”` },
    { value: "{condition}", title: `A method, protocol or visit: “${first}”` },
  ];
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
