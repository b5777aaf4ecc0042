// The left side of a formula, from menus.

import { namesIn, quoted } from "../formula/spelling.js";
import { survival } from "../formula/terms.js";
import { columnChoices, columnNamed, isNumbers, plainChoices } from "../study/columns.js";
import { element, fill, present } from "../ui/dom.js";
import { checklist } from "./checklist.js";
import { menu } from "./inputs.js";
import { group, labelled } from "./parts.js";

/** @import { Column } from "../types.js" */
/** @typedef {(columns: Column[], code: string, set: (code: string) => void) => HTMLElement} Picker */

/** @type {Picker} */
function oneColumn(columns, code, set) {
  const plain = columns.map(({ name }) => ({ value: quoted(name), title: name }));
  const logarithms = columns
    .filter((column) => isNumbers(column) && (column.min ?? 0) > 0)
    .map(({ name }) => ({ value: `log(${quoted(name)})`, title: `Logarithm of ${name}` }));
  const chosen = menu(
    [...plain, ...logarithms],
    code || undefined,
    (x) => set(x ?? ""),
    {},
    "Choose…",
  );
  return labelled("Outcome", chosen);
}

/** @type {Picker} */
function severalColumns(columns, code, set) {
  /** @param {string[]} names */
  const write = (names) => set(names.length ? `cbind(${names.map(quoted).join(", ")})` : "");
  return group("Outcomes", checklist(columnChoices(columns), namesIn(code), write, "outcomes"));
}

/** @type {Picker} */
function timeToEvent(columns, code, set) {
  const made = element("div", { class: "stack" });

  /**
   * @param {string | undefined} time
   * @param {Column | undefined} status
   * @param {string | undefined} event
   */
  function draw(time, status, event) {
    /** @type {typeof draw} */
    const change = (time, status, event) => {
      draw(time, status, event);
      set(time && status && event ? survival(time, status, event) : "");
    };
    const choices = columnChoices(columns);
    const times = menu(
      choices,
      time,
      (x) => change(x, status, event),
      { "data-key": "time" },
      "Choose…",
    );
    const pick = (/** @type {string=} */ name) =>
      change(time, columnNamed(columns, name), undefined);
    const statuses = menu(choices, status?.name, pick, { "data-key": "status" }, "Choose…");
    const values = plainChoices(status?.values);
    const events = menu(
      values,
      event,
      (x) => change(time, status, x),
      { "data-key": "event" },
      "Choose…",
    );
    fill(
      made,
      labelled("Follow-up time", times),
      labelled("What happened", statuses),
      status && labelled("Value that means the event", events),
    );
  }

  const [time, name] = namesIn(code);
  const status = columnNamed(columns, name);
  const event = status?.values.find((value) => survival(time, status, value) === code);
  // Menus that showed only a part of a typed outcome would mislead.
  if (event === undefined) draw(undefined, undefined, undefined);
  else draw(time, status, event);
  return made;
}

/** @type {Picker} */
function timeToCause(columns, code, set) {
  const names = namesIn(code);
  const write = () => {
    const chosen = present(menus.map(({ value }) => value));
    set(chosen.length === 2 ? `Surv(${chosen.map(quoted).join(", ")})` : "");
  };
  /** @type {HTMLSelectElement[]} */
  const menus = [0, 1].map((place) =>
    menu(columnChoices(columns), names[place], write, {}, "Choose…"),
  );
  const parts = [labelled("Follow-up time", menus[0]), labelled("What happened", menus[1])];
  return element("div", { class: "stack" }, parts);
}

const KINDS = [
  { value: "outcome", title: "One column", picker: oneColumn, start: "" },
  { value: "survival", title: "Time to an event", picker: timeToEvent, start: "Surv(" },
  { value: "causes", title: "Time to one of several", picker: timeToCause, start: "Surv(" },
  { value: "outcomes", title: "Several columns", picker: severalColumns, start: "cbind(" },
];

/** @param {string[]} parts */
export function hasOutcome(parts) {
  return KINDS.some((kind) => parts.includes(kind.value));
}

/**
 * @param {string[]} parts
 * @param {Column[]} columns
 * @param {string} code
 * @param {(code: string) => void} set
 */
export function outcome(parts, columns, code, set) {
  const kinds = KINDS.filter((kind) => parts.includes(kind.value));
  const first = kinds.findLast((kind) => code.startsWith(kind.start)) ?? kinds[0];
  const picker = element("div", {}, first.picker(columns, code, set));
  /** @param {string | undefined} value */
  const change = (value) => {
    fill(picker, kinds.find((kind) => kind.value === value)?.picker(columns, "", set));
    set("");
  };
  const choice =
    kinds.length > 1 && labelled("The outcome is", menu(kinds, first.value, change, {}));
  return present([choice, picker]);
}
