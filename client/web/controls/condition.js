// A condition on rows, built from menus or typed.

import { literal, quoted } from "../formula/spelling.js";
import { columnChoices, columnNamed } from "../study/columns.js";
import { button, element, fill, newId } from "../ui/dom.js";
import { menu, textBox } from "./inputs.js";
import { labelled } from "./parts.js";

/** @import { Control } from "./inputs.js" */

const COMPARISONS = [
  { value: "==", title: "is" },
  { value: "!=", title: "is not" },
  { value: ">=", title: "is at least" },
  { value: ">", title: "is above" },
  { value: "<=", title: "is at most" },
  { value: "<", title: "is below" },
];

/** @type {Control} */
export function condition({ columns = [] }, value, set) {
  const values = element("datalist", { id: newId() });
  /** @param {string | undefined} name */
  const offer = (name) => {
    const known = columnNamed(columns, name)?.values ?? [];
    fill(
      values,
      known.map((text) => element("option", { value: text })),
    );
  };
  const column = menu(
    columnChoices(columns),
    undefined,
    offer,
    { "aria-label": "Column to test" },
    "Column…",
  );
  const comparison = menu(COMPARISONS, "==", () => {}, { "aria-label": "Comparison" });
  const other = textBox("input", "", () => {}, {
    "aria-label": "Value",
    placeholder: "Value",
    list: values.id,
  });
  const typed = textBox("input", value ?? "", set, { class: "code" });

  function add() {
    if (!column.value || !other.value) return;
    const spelt = literal(columnNamed(columns, column.value), other.value.trim());
    const added = `${quoted(column.value)} ${comparison.value} ${spelt}`;
    const earlier = typed.value.includes("|") ? `(${typed.value})` : typed.value;
    typed.value = earlier ? `${earlier} & ${added}` : added;
    set(typed.value);
  }

  return element(
    "div",
    { class: "builder" },
    element("div", { class: "pairs" }, column, comparison, other, button("Add", add), values),
    labelled("As a condition", typed),
  );
}
