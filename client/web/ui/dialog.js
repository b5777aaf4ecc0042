// A modal dialog.

import { button, element, newId } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child} content
 * @param {string} verb
 * @param {() => Promise<boolean> | boolean} act Whether it succeeded, and the dialog may close.
 */
export function openDialog(title, content, verb, act) {
  const id = newId();
  const confirm = element("button", { class: "primary" }, verb);
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    const isDone = await act();
    dialog.ariaBusy = null;
    if (isDone) dialog.close();
  };
  const cancel = button("Cancel", () => dialog.close());
  const dialog = element(
    "dialog",
    { "aria-labelledby": id, close: () => dialog.remove() },
    element(
      "form",
      { submit },
      element("h2", { id }, title),
      element("div", { class: "dialog-body" }, content),
      element("div", { class: "actions" }, cancel, confirm),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
