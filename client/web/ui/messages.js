// What the page says to its user, apart from results.

import { asRefusal } from "../server/connect.js";
import { button, element, fill } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { Field } from "../types.js" */

const SECONDS_SHOWN = 8;

/** Where passing remarks appear. */
export const toasts = element("div", { class: "toasts", role: "status" });

/**
 * @param {Child} message
 * @param {{undo?: () => void, isProblem?: boolean}} [options] A problem stays until it is closed.
 */
export function toast(message, { undo, isProblem } = {}) {
  /** @type {() => void} */
  const close = () => made.remove();
  const undoAndClose = () => {
    close();
    undo?.();
  };
  const made = element(
    "div",
    { class: isProblem ? "toast problem" : "toast" },
    element("p", {}, message),
    undo && button("Undo", undoAndClose),
    button(icon("close"), close, { "aria-label": "Close this message" }),
  );
  fill(toasts, made);
  if (!isProblem) setTimeout(close, SECONDS_SHOWN * 1000 * (undo ? 3 : 1));
  return close;
}

/**
 * Does some work, and tells of it if it fails.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    const refusal = asRefusal(error);
    // An expired sign-in has a message of its own, with the button that renews it.
    const isTold = ["canceled", "unauthenticated"].includes(refusal.code);
    if (!isTold) toast(worded(refusal.message), { isProblem: true });
  }
}

/**
 * The server puts the names of arguments in backticks; the page calls them by their titles.
 * @param {string} message
 * @param {Field[]} [fields]
 */
export function worded(message, fields = []) {
  return message.split(/`([^`]+)`/).map((part, place) => {
    if (place % 2 === 0) return part;
    const title = fields.find((field) => field.name === part)?.title;
    return title ? element("b", {}, title) : element("code", {}, part);
  });
}

/**
 * @param {"problem" | "warning" | "hint"} kind
 * @param {Child[]} content
 */
export function notice(kind, ...content) {
  const attributes = { class: `notice ${kind}`, role: kind === "problem" && "alert" };
  const body = element("div", {}, ...content);
  return element("div", attributes, kind !== "hint" && icon("alert"), body);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function series(items) {
  return new Intl.ListFormat("en-GB").format(items);
}
