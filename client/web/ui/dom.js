// Builds elements. A string is always a text node, so no label can become markup.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes] A function listens for the event of that name.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== undefined) made.setAttribute(name, value);
  }
  made.append(...present(children.flat()));
  return made;
}

/**
 * @template T
 * @param {(T | false | "" | 0 | null | undefined)[]} items
 */
export function present(items) {
  return /** @type {T[]} */ (items.filter(Boolean));
}

/**
 * Replaces what a container holds. The keyboard's focus goes to the element with the same
 * `data-key`, and lists stay scrolled and searched as they were.
 * @param {Element} container
 * @param {Child[]} children
 */
export function fill(container, ...children) {
  const active = document.activeElement;
  const focused = container.contains(active) && active?.getAttribute("data-key");
  const scrolled = new Map(keyed(container).map(([key, old]) => [key, old.scrollTop]));
  const earlier = new Map(keyed(container));
  container.replaceChildren(...present(children.flat()));
  for (const [key, made] of keyed(container)) {
    const old = earlier.get(key);
    if (isSearch(made) && isSearch(old)) {
      made.value = old.value;
      made.dispatchEvent(new Event("input"));
    }
    if (scrolled.get(key)) made.scrollTop = scrolled.get(key) ?? 0;
    if (key === focused) made.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement | undefined} part
 * @returns {part is HTMLInputElement}
 */
function isSearch(part) {
  return part instanceof HTMLInputElement && part.type === "search";
}

/**
 * @param {Element} container
 * @returns {[string | undefined, HTMLElement][]}
 */
function keyed(container) {
  const found = /** @type {NodeListOf<HTMLElement>} */ (container.querySelectorAll("[data-key]"));
  return [...found].map((each) => [each.dataset.key, each]);
}

/**
 * @param {Child} content
 * @param {(event: Event) => unknown} click
 * @param {Record<string, any>} [attributes]
 */
export function button(content, click, attributes = {}) {
  return element("button", { type: "button", click, ...attributes }, content);
}

let ids = 0;

export function newId() {
  return `id-${++ids}`;
}

/**
 * Listens to a source's changes for as long as a view is shown, and draws once now.
 * @param {EventTarget} source
 * @param {AbortSignal} shown
 * @param {() => void} draw
 */
export function follow(source, shown, draw) {
  source.addEventListener("change", draw, { signal: shown });
  draw();
}
