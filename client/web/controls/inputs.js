// The plain controls. Each is given a field and its value, and tells of a new value.

import { asList } from "../study/keys.js";
import { element, newId } from "../ui/dom.js";

/** @import { Choice, Field, Keys } from "../types.js" */
/** @typedef {(value: any) => void} Setter */
/** @typedef {(field: Field, value: any, set: Setter, attributes: Keys) => HTMLElement} Control */

const MILLISECONDS_OF_PAUSE = 250; // In typing, before the value counts.
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/**
 * A study file may have a value that is not on offer, which must still be shown.
 * @param {Choice[]} choices
 * @param {any} value
 * @returns {Choice[]}
 */
export function including(choices, value) {
  const values = asList(value).map(String);
  const others = values.filter((x) => !choices.some((choice) => choice.value === x));
  return [...choices, ...others.map((x) => ({ value: x, title: x }))];
}

/**
 * @param {Choice[]} choices
 * @param {any} value
 * @param {(value: string | undefined) => void} set
 * @param {Keys} attributes
 * @param {string} [blank] The title of choosing nothing, if that can be chosen.
 */
export function menu(choices, value, set, attributes, blank) {
  const options = including(choices, value).map((x) =>
    element("option", { value: x.value }, x.title),
  );
  const change = () => set(made.value || undefined);
  const none = blank !== undefined && element("option", { value: "" }, blank);
  const made = element("select", { ...attributes, change }, none, options);
  made.value = String(value ?? "");
  return made;
}

/** @type {Control} */
export function select(field, value, set, attributes) {
  const choices = field.choices ?? [];
  if (field.default !== undefined) return menu(choices, value ?? field.default, set, attributes);
  const blank = field.kind === "table" || field.kind === "column" ? "None" : "Not set";
  return menu(choices, value, set, attributes, field.required ? "Choose…" : blank);
}

/** @type {Control} */
export function yesOrNo(_field, value, set, attributes) {
  const choices = [
    { value: "true", title: "Yes" },
    { value: "false", title: "No" },
  ];
  return menu(choices, value, (x) => set(x && x === "true"), attributes, "Automatic");
}

/** @type {Control} */
export function checkbox(field, value, set, attributes) {
  const change = () => set(made.checked === field.default ? undefined : made.checked);
  const checked = Boolean(value ?? field.default);
  const made = element("input", { ...attributes, type: "checkbox", checked, change });
  return made;
}

/** @type {Control} */
export function radios(field, value, set) {
  const name = newId();
  const options = (field.choices ?? []).map((choice) =>
    element(
      "label",
      { class: "radio" },
      element("input", {
        type: "radio",
        name,
        checked: choice.value === (value ?? field.default),
        change: () => set(choice.value),
      }),
      element("span", {}, choice.title, choice.help && element("small", {}, choice.help)),
    ),
  );
  return element("div", { class: "radios" }, options);
}

/**
 * Tells of its text after a pause in typing, and at once on Enter or on being left.
 * @param {"input" | "textarea"} tag
 * @param {string} text
 * @param {(text: string) => void} set
 * @param {Keys} attributes
 */
export function textBox(tag, text, set, attributes) {
  let timer = 0;
  let isEdited = false;
  const change = () => {
    clearTimeout(timer);
    if (isEdited) set(made.value.trim());
    isEdited = false;
  };
  const input = () => {
    isEdited = true;
    clearTimeout(timer);
    timer = setTimeout(change, MILLISECONDS_OF_PAUSE);
  };
  // The browser is to remember nothing that is typed, and to send it to no spelling service.
  const unremembered = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const made = element(tag, { ...unremembered, ...attributes, input, change });
  made.value = text;
  return made;
}

/**
 * What is no number stays text, for the server to refuse.
 * @type {Control}
 */
export function numbers(field, value, set, attributes) {
  const number = (/** @type {string} */ text) => (NUMBER.test(text) ? Number(text) : text);
  const several = (/** @type {string} */ text) =>
    text
      .split(/,?\s+|;\s*/)
      .filter(Boolean)
      .map(number);
  const placeholder = field.many ? "Numbers, with spaces between" : field.default;
  const read = field.many ? several : number;
  return textBox("input", asList(value).join(" "), (text) => set(read(text)), {
    ...attributes,
    placeholder,
  });
}

/** @type {Control} */
export function texts(field, value, set, attributes) {
  if (field.many) {
    const lines = (/** @type {string} */ text) => text.split(/\s*\n\s*/).filter(Boolean);
    return textBox("textarea", asList(value).join("\n"), (text) => set(lines(text)), {
      ...attributes,
      rows: 2,
      placeholder: "One on each line",
    });
  }
  const options = field.suggestions?.map((text) => element("option", { value: text }));
  const list = options && element("datalist", { id: newId() }, options);
  const own = { ...attributes, placeholder: field.default, list: list?.id };
  return element("div", {}, textBox("input", String(value ?? ""), set, own), list);
}
