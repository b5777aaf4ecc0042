// A formula, built from menus or typed. Each way shows what was done the other way.

import { split } from "../formula/spelling.js";
import { formula as joined, sidesOf } from "../formula/terms.js";
import { plainChoices } from "../study/columns.js";
import { element, fill } from "../ui/dom.js";
import { checklist } from "./checklist.js";
import { textBox } from "./inputs.js";
import { hasOutcome, outcome } from "./outcome.js";
import { labelled } from "./parts.js";
import { terms } from "./terms.js";

/** @import { Control } from "./inputs.js" */

/** @type {Control} */
export function formula(field, value, set) {
  const { parts = [], columns = [] } = field;
  const menus = element("div", { class: "stack" });
  /** @param {string} code */
  const type = (code) => {
    if (!parts.includes("dropped")) draw(code);
    set(code);
  };
  const typed = textBox("textarea", value ?? "", type, { class: "code", rows: 2 });

  /** @param {string} code */
  function draw(code) {
    let { left, right } = sidesOf(code);
    const write = () => {
      typed.value = parts.includes("bare") ? right.join(" + ") : joined(left, right);
      const isWhole = hasOutcome(parts) ? left : right.length;
      set(isWhole ? typed.value : undefined);
    };
    /** @param {string} code */
    const setLeft = (code) => {
      left = code;
      write();
    };
    /** @param {string[]} chosen */
    const setRight = (chosen) => {
      right = chosen;
      write();
    };
    fill(
      menus,
      hasOutcome(parts) && outcome(parts, columns, left, setLeft),
      terms(parts, columns, right, setRight),
    );
  }

  /** @param {string[]} dropped */
  function drop(dropped) {
    typed.value = dropped.length ? `~ . - ${dropped.join(" - ")}` : "";
    set(typed.value);
  }

  if (parts.includes("dropped")) {
    const dropped = split(value ?? "", "-").slice(1);
    const choices = plainChoices(field.suggestions).map((x) => ({
      ...x,
      title: `Without ${x.title}`,
    }));
    fill(menus, choices.length > 0 && checklist(choices, dropped, drop, "dropped"));
  } else {
    draw(value ?? "");
  }
  return element("div", { class: "builder" }, menus, labelled("As a formula", typed));
}
