// Files and text, between the page and the user's computer.

import { button, element } from "./dom.js";
import { icon } from "./icons.js";
import { attempt, toast } from "./messages.js";

const SECONDS_TO_SAVE = 60;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_SAVE * 1000);
}

/**
 * @param {string} title
 * @param {string} extension
 */
export function fileName(title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["study"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

/** @returns {Promise<File[]>} */
export function chooseFiles() {
  return new Promise((resolve) => {
    const input = element("input", {
      type: "file",
      multiple: true,
      change: () => resolve([...(input.files ?? [])]),
      cancel: () => resolve([]),
    });
    input.click();
  });
}

/**
 * @param {string} text
 * @param {string} what
 */
export function copyButton(text, what) {
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    toast(`Copied the ${what}.`);
  };
  const attributes = { class: "quiet small", "aria-label": `Copy the ${what}`, "data-key": what };
  return button([icon("copy"), "Copy"], () => attempt(copy), attributes);
}
