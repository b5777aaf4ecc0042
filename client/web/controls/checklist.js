// A list to tick. A long one can be searched, and all that is found ticked at once.

import { asList } from "../study/keys.js";
import { button, element } from "../ui/dom.js";
import { including } from "./inputs.js";

/** @import { Choice } from "../types.js" */

const MOST_WITHOUT_SEARCH = 12;

/**
 * The value lists them in the order in which they were ticked.
 * @param {Choice[]} choices
 * @param {any} value
 * @param {(value: string[]) => void} set
 * @param {string} key
 * @param {(choice: Choice) => Node | false} [beside] In place of a choice's help.
 */
export function checklist(choices, value, set, key, beside = () => false) {
  const ticked = new Set(asList(value).map(String));
  const items = including(choices, value).map((choice) => {
    const box = element("input", {
      type: "checkbox",
      checked: ticked.has(choice.value),
      change: () => tell(),
      "data-key": `${key}: ${choice.value}`,
    });
    const label = element("label", {}, box, element("span", {}, choice.title));
    const row = element("div", {}, label, beside(choice) || element("small", {}, choice.help));
    return { choice, box, row };
  });

  function tell() {
    for (const { choice, box } of items) {
      if (box.checked) ticked.add(choice.value);
      else ticked.delete(choice.value);
    }
    set([...ticked]);
  }

  function find() {
    const wanted = search.value.toLowerCase();
    for (const { choice, row } of items) row.hidden = !choice.title.toLowerCase().includes(wanted);
  }

  /** @param {string} title */
  function forAllFound(title) {
    const tick = () => {
      for (const { box, row } of items) if (!row.hidden) box.checked = title === "All";
      tell();
    };
    return button(title, tick, { class: "quiet", "data-key": `${title} of ${key}` });
  }

  const search = element("input", {
    type: "search",
    placeholder: "Find",
    "aria-label": "Find",
    "data-key": `find in ${key}`,
    autocomplete: "off",
    input: find,
  });
  const tools = element(
    "div",
    { class: "row joined" },
    search,
    forAllFound("All"),
    forAllFound("None"),
  );
  const list = element(
    "div",
    { class: "checklist", "data-key": key },
    items.map(({ row }) => row),
  );
  return element("div", { class: "stack" }, items.length > MOST_WITHOUT_SEARCH && tools, list);
}
