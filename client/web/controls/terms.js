// The right side of a formula, from lists to tick.

import { asPredictor, repeated } from "../formula/terms.js";
import { columnChoices, plainChoices } from "../study/columns.js";
import { button, element, fill, present } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { checklist } from "./checklist.js";
import { menu } from "./inputs.js";
import { group } from "./parts.js";

/** @import { Column } from "../types.js" */

/**
 * @param {string[]} parts
 * @param {Column[]} columns
 * @param {string[]} initial
 * @param {(terms: string[]) => void} set
 */
export function terms(parts, columns, initial, set) {
  const made = element("div", { class: "stack" });
  const ways = new Map(columns.map((x) => [x.name, asPredictor(x, parts.includes("survival"))]));
  let current = initial;

  /** @param {string[]} next */
  function change(next) {
    current = [...new Set(next)];
    draw();
    set(current);
  }

  /** @param {string} name */
  function termOf(name) {
    return current.find((term) => ways.get(name)?.some((way) => way.value === term));
  }

  /**
   * @param {string} key
   * @param {(name: string) => string | undefined} found The column's term, if the formula has one.
   * @param {(name: string) => string} fresh
   * @param {(choice: {value: string}) => Node | false} [beside]
   */
  function list(key, found, fresh, beside) {
    const ticked = columns.map(({ name }) => name).filter(found);
    /** @param {string[]} names */
    const tick = (names) => {
      const gone = ticked.filter((name) => !names.includes(name)).map(found);
      const added = names.filter((name) => !ticked.includes(name)).map(fresh);
      change([...current.filter((term) => !gone.includes(term)), ...added]);
    };
    return checklist(columnChoices(columns), ticked, tick, key, beside);
  }

  /** @param {{value: string}} choice */
  function wayMenu({ value: name }) {
    const term = termOf(name);
    const offered = ways.get(name) ?? [];
    const pick = (/** @type {string=} */ way) =>
      change(current.map((x) => (x === term && way) || x));
    const attributes = { "aria-label": `How ${name} enters`, "data-key": `way: ${name}` };
    return term !== undefined && offered.length > 1 && menu(offered, term, pick, attributes);
  }

  /** @param {string[]} predictors */
  function interactions(predictors) {
    const usable = predictors.filter((term) => !term.startsWith("strata("));
    const pairs = usable.flatMap((a, place) => usable.slice(place + 1).map((b) => `${a}:${b}`));
    const offered = plainChoices(pairs.filter((pair) => !current.includes(pair)));
    const attributes = { "aria-label": "Interaction", "data-key": "interaction" };
    const pair = menu(offered, undefined, () => {}, attributes, "An interaction…");
    const add = button("Add", () => pair.value && change([...current, pair.value]), {
      "data-key": "add",
    });
    return offered.length > 0 && element("div", { class: "row joined" }, pair, add);
  }

  /** @param {string} term */
  function chip(term) {
    const remove = () => change(current.filter((other) => other !== term));
    return button([term, icon("close")], remove, { class: "chip", "aria-label": `Remove ${term}` });
  }

  function draw() {
    const repeatOf = (/** @type {string} */ name) => current.find((x) => x === repeated(name));
    const plain = (/** @type {string} */ name) => ways.get(name)?.[0].value ?? name;
    const predictors = present(columns.map(({ name }) => termOf(name)));
    const listed = [...predictors, ...columns.map(({ name }) => repeated(name))];
    const others = current.filter((term) => !listed.includes(term));
    fill(
      made,
      parts.includes("terms") &&
        group(
          "Predictors or groups",
          list("predictors", termOf, plain, wayMenu),
          interactions(predictors),
        ),
      others.length > 0 && element("div", { class: "row" }, others.map(chip)),
      parts.includes("repeats") &&
        group("Who or what has several rows", list("repeats", repeatOf, repeated)),
    );
  }

  draw();
  return made;
}
