// Tabs, with the arrow keys that people expect of them.

import { button, element, fill, newId } from "./dom.js";

/** @import { Child } from "./dom.js" */

export class Tabs {
  #list;
  #panel = element("div", { role: "tabpanel", id: newId() });

  /**
   * @param {string} label
   * @param {Record<string, () => Child>} panels By their tabs' titles.
   */
  constructor(label, panels) {
    this.panels = panels;
    this.chosen = Object.keys(panels)[0];
    const keydown = (/** @type {KeyboardEvent} */ event) => this.#step(event.key);
    this.#list = element("div", { class: "tabs", role: "tablist", "aria-label": label, keydown });
    this.element = element("div", {}, this.#list, this.#panel);
  }

  draw() {
    const tabs = Object.keys(this.panels).map((title) =>
      button(title, () => this.#choose(title), {
        role: "tab",
        "aria-selected": String(title === this.chosen),
        "aria-controls": this.#panel.id,
        tabindex: title === this.chosen ? 0 : -1,
        "data-key": title === this.chosen && "chosen tab",
      }),
    );
    fill(this.#list, tabs);
    this.#panel.ariaLabel = this.chosen;
    fill(this.#panel, this.panels[this.chosen]());
  }

  /** @param {string} title */
  #choose(title) {
    this.chosen = title;
    this.draw();
    /** @type {HTMLElement} */ (this.#list.querySelector("[data-key]")).focus();
  }

  /** @param {string} key */
  #step(key) {
    const titles = Object.keys(this.panels);
    const step = { ArrowLeft: titles.length - 1, ArrowRight: 1 }[key];
    if (step) this.#choose(titles[(titles.indexOf(this.chosen) + step) % titles.length]);
  }
}
