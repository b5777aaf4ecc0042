// A figure, as an image that the server drew.

import { asRefusal } from "../server/connect.js";
import { button, element, fill } from "../ui/dom.js";
import { attempt, notice } from "../ui/messages.js";
import { download, fileName } from "../ui/transfers.js";

/** @import { Result } from "../study/result.js" */

const FORMATS = ["png", "svg", "pdf"];
const ENLARGEMENT = 1.25; // A figure is sized for a journal's column.

/**
 * The last size of each figure, kept free for its next version so that the page does not jump.
 * @type {Map<string, {width: number, height: number}>}
 */
const sizes = new Map();

/**
 * @param {Result} result
 * @param {string} name
 */
export function figureView(result, name) {
  const caption = result.overview.figures.find((figure) => figure.name === name)?.caption ?? "";
  const frame = element("div", { class: "frame", "aria-busy": "true" });
  const key = `${result.form.run} ${name}`;
  const fit = ({ width, height } = { width: 400, height: 360 }) => {
    frame.style.width = `${width}px`;
    frame.style.aspectRatio = `${width} / ${height}`;
  };
  const remarks = element("div");

  async function draw() {
    try {
      const { url, notes } = await result.picture(name);
      const image = element("img", { src: url, alt: `Figure: ${name.replaceAll("_", " ")}` });
      await image.decode().catch(() => {}); // It fails if a later result has taken its place.
      if (!image.naturalWidth) return;
      sizes.set(key, {
        width: image.naturalWidth * ENLARGEMENT,
        height: image.naturalHeight * ENLARGEMENT,
      });
      fit(sizes.get(key));
      fill(frame, image);
      fill(
        remarks,
        notes.map((note) => notice("warning", note)),
      );
    } catch (error) {
      const again = button("Try again", draw, { class: "link" });
      fill(remarks, notice("warning", `Not drawn. ${asRefusal(error).message} `, again));
    }
    frame.ariaBusy = "false";
    frame.hidden = !frame.firstChild;
  }

  /** @param {string} format */
  const saver = (format) => {
    const save = async () =>
      download((await result.figure(name, format)).blob, fileName(key, format));
    const attributes = {
      class: "quiet small",
      "aria-label": `Download ${name} as ${format.toUpperCase()}`,
    };
    return button(format.toUpperCase(), () => attempt(save), attributes);
  };

  fit(sizes.get(key));
  draw();
  const savers = element(
    "div",
    { class: "row" },
    element("span", { class: "muted" }, "Download"),
    FORMATS.map(saver),
  );
  return element(
    "figure",
    {},
    frame,
    remarks,
    element("figcaption", {}, element("p", {}, caption), savers),
  );
}
