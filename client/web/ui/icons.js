// Line drawings on a grid of 24.

const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.300v.2",
  chart: "M4 4v16h16M8 16v-4M13 16V8M18 16v-6",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  plus: "M12 5v14M5 12h14",
  report: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  table: "M3.5 5h17v14h-17zM3.5 10h17M3.5 14.5h17M9.5 5v14",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  up: "M12 19V5M6 11l6-6 6 6",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
};
const SVG = "http://www.w3.org/2000/svg";

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return drawing;
}
