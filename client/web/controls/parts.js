// Titles for the parts of a control that is made of several.

import { element, newId } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @param {string} title
 * @param {HTMLElement} control
 */
export function labelled(title, control) {
  control.id ||= newId();
  return element("div", { class: "part" }, element("label", { for: control.id }, title), control);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function group(title, ...content) {
  return element("fieldset", { class: "part" }, element("legend", {}, title), ...content);
}
