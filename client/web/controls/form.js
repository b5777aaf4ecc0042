// A form whose fields may depend on its values. A field is drawn again only when it must be, so
// that what is half typed or half chosen stays.

import { isUnset } from "../study/keys.js";
import { element, fill } from "../ui/dom.js";
import { notice, worded } from "../ui/messages.js";
import { FieldView } from "./field.js";

/** @import { Field, Keys } from "../types.js" */
/** @typedef {{view: FieldView, field: string, value: string, isRare: boolean}} Drawn */

export class FormView {
  #usual = element("div", { class: "fields" });
  #rare = element("div", { class: "fields" });
  #count = element("span", { class: "badge" });
  #fold = element(
    "details",
    { class: "fold" },
    element("summary", {}, "More options", this.#count),
    this.#rare,
  );
  #elsewhere = element("div", { class: "unplaced" });
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();
  /** @type {Field[]} */
  #fields = [];
  element = element("div", { class: "form" }, this.#usual, this.#fold, this.#elsewhere);

  /**
   * @param {(name: string, value: any) => void} onChange
   * @param {boolean} [hidesHelp]
   */
  constructor(onChange, hidesHelp = false) {
    this.onChange = onChange;
    this.hidesHelp = hidesHelp;
  }

  /**
   * @param {Field[]} fields
   * @param {Keys} values
   */
  show(fields, values) {
    this.#fields = fields;
    this.#drawn = new Map(fields.map((x) => [x.name, this.#draw(x, values[x.name])]));
    const drawn = [...this.#drawn.values()];
    arrange(
      this.#usual,
      drawn.filter((x) => !x.isRare),
    );
    arrange(
      this.#rare,
      drawn.filter((x) => x.isRare),
    );
    const set = fields.filter((field) => field.rare && !isUnset(values[field.name]));
    fill(this.#count, set.length > 0 && `${set.length} set`);
    this.#fold.hidden = !fields.some((field) => field.rare);
  }

  /**
   * Shows a refusal beside its field, and takes away any earlier one.
   * @param {{field: string, message: string}} [refusal]
   * @returns {boolean} Whether it has a field here.
   */
  refuse(refusal) {
    for (const [name, { view, isRare }] of this.#drawn) {
      const isOwn = name === refusal?.field;
      view.refuse(isOwn && worded(refusal.message, this.#fields));
      if (isOwn && isRare) this.#fold.open = true;
    }
    return this.#drawn.has(refusal?.field ?? "");
  }

  /**
   * As `refuse`, but one without a field is shown at the end, and either is brought into view.
   * @param {{field: string, message: string}} [refusal]
   */
  insist(refusal) {
    const isPlaced = this.refuse(refusal);
    fill(
      this.#elsewhere,
      refusal && !isPlaced && notice("problem", worded(refusal.message, this.#fields)),
    );
    const refused = this.element.querySelector(".refused");
    refused?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null | undefined} */
    const control = refused?.querySelector("input, select, textarea, .chip");
    control?.focus();
  }

  /**
   * @param {Field} field
   * @param {any} value
   * @returns {Drawn}
   */
  #draw(field, value) {
    const earlier = this.#drawn.get(field.name);
    const now = { field: JSON.stringify(field), value: asText(value) };
    if (earlier?.field === now.field && earlier.value === now.value) return earlier;
    /** @param {any} chosen */
    const set = (chosen) => {
      drawn.value = asText(chosen);
      this.onChange(field.name, isUnset(chosen) ? undefined : chosen);
    };
    const view = new FieldView(field, this.#fields, value, set, this.hidesHelp);
    const drawn = { ...now, view, isRare: Boolean(field.rare) };
    return drawn;
  }
}

/** @param {any} value */
function asText(value) {
  return isUnset(value) ? "" : JSON.stringify(value);
}

/**
 * Leaves in place those that stay: to move an element takes the focus from it.
 * @param {HTMLElement} container
 * @param {Drawn[]} drawn
 */
function arrange(container, drawn) {
  /** @type {Element[]} */
  const wanted = drawn.map(({ view }) => view.element);
  for (const child of [...container.children]) if (!wanted.includes(child)) child.remove();
  for (const [place, made] of wanted.entries()) {
    const there = container.children.item(place);
    if (there !== made) container.insertBefore(made, there);
  }
}
