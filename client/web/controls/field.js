// One field of a form: its title, its control, its help, and room for a refusal.

import { button, element, fill, newId } from "../ui/dom.js";
import { worded } from "../ui/messages.js";
import { checklist } from "./checklist.js";
import { condition } from "./condition.js";
import { formula } from "./formula.js";
import * as inputs from "./inputs.js";
import { order } from "./order.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Field } from "../types.js" */
/** @import { Control, Setter } from "./inputs.js" */

/** @type {Control} */
function several(field, value, set) {
  return checklist(field.choices ?? [], value, set, field.name);
}

/** @type {Partial<Record<Field["kind"], Control>>} */
const CONTROLS = {
  condition,
  formula,
  order,
  radio: inputs.radios,
  number: inputs.numbers,
  whole: inputs.numbers,
  text: inputs.texts,
};
const OF_SEVERAL_PARTS = [several, condition, formula, order, inputs.radios];

/** @param {Field} field */
function controlOf(field) {
  if (field.kind === "switch")
    return field.default === undefined ? inputs.yesOrNo : inputs.checkbox;
  return CONTROLS[field.kind] ?? (field.many ? several : inputs.select);
}

/**
 * @param {Field} field
 * @param {Field[]} all
 */
function helpOf({ help = "", range, kind, choices = [] }, all) {
  const meanings = kind === "choice" ? choices.filter((choice) => choice.help) : [];
  return [
    element("p", {}, worded(range ? `${help} Must be ${range}.` : help, all)),
    ...meanings.map((x) =>
      element("p", {}, element("b", {}, `${x.title}: `), worded(x.help ?? "", all)),
    ),
  ];
}

export class FieldView {
  #problem = element("p", { class: "refusal", id: newId() });
  #control;

  /**
   * @param {Field} field
   * @param {Field[]} all The form's fields, which its help may name.
   * @param {any} value
   * @param {Setter} set
   * @param {boolean} hidesHelp Until it is asked for.
   */
  constructor(field, all, value, set, hidesHelp) {
    const id = newId();
    const control = controlOf(field);
    const help = element(
      "div",
      { class: "help", id: newId(), hidden: hidesHelp },
      field.help && helpOf(field, all),
    );
    const described = { "aria-describedby": `${this.#problem.id} ${help.id}` };
    const own = { id, "data-key": field.name, "aria-required": field.required && "true" };
    const made = control(field, value, set, { ...own, ...described });
    const toggle = () => {
      help.hidden = !help.hidden;
      opener.ariaExpanded = String(!help.hidden);
    };
    const opener = button("?", toggle, {
      class: "explain",
      "aria-label": `Explain: ${field.title}`,
      "aria-expanded": "false",
    });

    const isGroup = OF_SEVERAL_PARTS.includes(control);
    const isBox = control === inputs.checkbox;
    const title = isGroup
      ? element("span", { id }, field.title)
      : element("label", { for: id }, field.title);
    const asGroup = isGroup ? { role: "group", "aria-labelledby": id, ...described } : {};
    this.element = element(
      "div",
      {
        class: `field ${field.kind}-field ${isGroup || isBox || field.many ? "broad" : "brief"}`,
        ...asGroup,
      },
      element(
        "div",
        { class: "field-title" },
        isBox && made,
        title,
        hidesHelp && field.help && opener,
      ),
      help,
      !isBox && made,
      this.#problem,
    );
    this.#control = isGroup ? undefined : this.element.querySelector(`#${id}`);
  }

  /** @param {Child} message */
  refuse(message) {
    const isNew = message && !this.#problem.firstChild;
    fill(this.#problem, message);
    if (isNew && this.element.contains(document.activeElement)) {
      this.#problem.scrollIntoView({ block: "nearest" });
    }
    this.element.classList.toggle("refused", Boolean(message));
    if (this.#control) this.#control.ariaInvalid = String(Boolean(message));
  }
}
