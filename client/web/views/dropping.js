// Where a file is dropped or chosen, and what the page says of where it goes.

import { openFiles } from "../study/opening.js";
import { button, element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/messages.js";
import { chooseFiles } from "../ui/transfers.js";

export function chooseAndOpen() {
  return attempt(async () => openFiles(await chooseFiles()));
}

export function whereFilesGo() {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const where = isLocal
    ? "Your file goes only to the radstat server on this computer."
    : `Your whole file, with any column that names a patient, is sent to ${location.host}.`;
  const kept = "It is read in memory. Nothing is stored, there or in this browser.";
  return element("p", { class: "privacy" }, icon("lock"), element("span", {}, `${where} ${kept}`));
}

/**
 * @param {string} invitation
 * @param {string} detail
 */
export function dropZone(invitation, detail) {
  return element(
    "div",
    { class: "drop-zone" },
    icon("upload"),
    element("p", { class: "invitation" }, invitation),
    element("p", { class: "muted" }, detail),
    button("Choose a file", chooseAndOpen, { class: "primary" }),
    whereFilesGo(),
  );
}
