// Asks for the order of a scale's grades. It starts with none placed, so that none is guessed.

import { asList } from "../study/keys.js";
import { button, element, fill } from "../ui/dom.js";

/** @import { Control } from "./inputs.js" */

/**
 * There is a value only once every grade has its place.
 * @type {Control}
 */
export function order(field, value, set) {
  const grades = (field.choices ?? []).map((choice) => choice.value);
  const made = element("div", { class: "order" });

  /** @param {string[]} placed */
  function draw(placed) {
    const left = grades.filter((grade) => !placed.includes(grade));
    /** @param {string[]} next */
    const place = (next) => {
      draw(next);
      set(grades.every((grade) => next.includes(grade)) ? next : undefined);
      made.querySelector("button")?.focus();
    };
    const prompt = placed.length ? "Then:" : "Choose the lowest:";
    const offers = left.map((grade) =>
      button(grade, () => place([...placed, grade]), { class: "chip" }),
    );
    fill(
      made,
      placed.length > 0 &&
        element(
          "ol",
          {},
          placed.map((grade) => element("li", {}, grade)),
        ),
      element(
        "div",
        { class: "row" },
        left.length > 0 && element("span", { class: "muted" }, prompt),
        offers,
        placed.length > 0 && button("Start again", () => place([]), { class: "link" }),
      ),
    );
  }

  draw(asList(value).map(String));
  return made;
}
