// A form in which each answer may decide what is asked next.

import { asRefusal } from "../server/connect.js";
import { lacking } from "../study/arguments.js";
import { asList, isUnset } from "../study/keys.js";
import { openDialog } from "../ui/dialog.js";
import { element, present } from "../ui/dom.js";
import { FormView } from "./form.js";

/** @import { Field, Keys } from "../types.js" */
/** @typedef {(answers: Keys) => (Field | false | undefined)[]} Asks */

/** The choice of nothing, where to choose nothing would mean the default. */
export const NONE = "(none)";

export class Interview {
  #form = new FormView((name, value) => this.#answer(name, value));
  /** @type {Field[]} */
  #fields = [];
  element = this.#form.element;

  /**
   * @param {Asks} asks
   * @param {Keys} [answers]
   */
  constructor(asks, answers = {}) {
    this.asks = asks;
    this.given = { ...answers };
    this.#draw();
  }

  /** To the questions that stand, with their defaults. */
  get answers() {
    const pairs = this.#fields.map((x) => [x.name, this.given[x.name] ?? x.default]);
    return Object.fromEntries(pairs.filter(([, value]) => value !== NONE));
  }

  /**
   * Acts on the answers if they are complete, and shows any refusal.
   * @param {(answers: Keys) => unknown} act
   * @returns {Promise<boolean>} Whether it was done.
   */
  async finish(act) {
    const [unanswered] = lacking(this.#fields, this.given);
    const garbled = this.#fields.find(({ name, kind }) => {
      const takesNumbers = kind === "number" || kind === "whole";
      return takesNumbers && asList(this.given[name]).some((x) => typeof x !== "number");
    });
    this.#form.insist(
      (unanswered && { field: unanswered.name, message: "This needs an answer." }) ??
        (garbled && { field: garbled.name, message: "Give a number, such as 0.5." }),
    );
    if (unanswered || garbled) return false;
    try {
      await act(this.answers);
      return true;
    } catch (error) {
      this.#form.insist(asRefusal(error));
      return false;
    }
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  #answer(name, value) {
    this.given[name] = value;
    const before = new Map(this.#fields.map((field) => [field.name, field]));
    for (const field of this.#ask()) {
      // An answer to what has become another question, as of another column, no longer holds.
      const earlier = before.get(field.name);
      if (earlier && wording(earlier) !== wording(field)) this.given[field.name] = undefined;
    }
    this.#draw();
    this.#form.refuse();
  }

  /** Twice, since a default may bring further questions. */
  #ask() {
    const defaults = present(this.asks(this.given)).map((field) => [field.name, field.default]);
    const given = Object.entries(this.given).filter(([, value]) => !isUnset(value));
    return present(this.asks(Object.fromEntries([...defaults, ...given])));
  }

  #draw() {
    const gone = this.#fields;
    this.#fields = this.#ask();
    for (const { name } of gone) {
      if (!this.#fields.some((field) => field.name === name)) this.given[name] = undefined;
    }
    this.#form.show(this.#fields, this.given);
  }
}

/** @param {Field} field */
function wording({ title, kind, choices = [] }) {
  return JSON.stringify([title, kind, choices.map((choice) => choice.value)]);
}

/**
 * @param {{title: string, lead?: string, verb: string}} words
 * @param {Asks} asks
 * @param {Keys} answers
 * @param {(answers: Keys) => unknown} act
 */
export function askInDialog({ title, lead, verb }, asks, answers, act) {
  const interview = new Interview(asks, answers);
  const content = present([lead && element("p", { class: "muted" }, lead), interview.element]);
  return openDialog(title, content, verb, () => interview.finish(act));
}
