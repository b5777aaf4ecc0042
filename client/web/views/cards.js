// Choices that need a line of explanation.

import { button, element } from "../ui/dom.js";

/**
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} choose
 */
export function card(title, detail, choose) {
  return button([element("b", {}, title), element("span", {}, detail)], choose, { class: "card" });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} cards
 */
export function cardGroup(title, cards) {
  return element(
    "section",
    {},
    element("h2", {}, title),
    element("div", { class: "cards" }, cards),
  );
}
