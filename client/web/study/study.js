// The whole of the user's work. It is kept nowhere but here, until it is saved as a study file.

import { Analysis } from "./analysis.js";
import { Table } from "./table.js";

/** @import { Keys, Question } from "../types.js" */
/** @typedef {"start" | "ask" | "report" | Table | Analysis | Question} Place */

/** It tells of any "change", and of a "move" to another place. */
class Study extends EventTarget {
  title = "";
  /** @type {Table[]} */
  tables = [];
  /** @type {Analysis[]} */
  analyses = [];
  /** @type {Place} */
  place = "start";
  /** @type {Table | undefined} The one that was last looked at. */
  latestTable;
  #saved = this.#asText();

  get readableTables() {
    return this.tables.filter((table) => table.columns.length);
  }

  /** The table that a new analysis starts with. */
  get usualTable() {
    return this.readableTables.find((x) => x === this.latestTable) ?? this.readableTables.at(0);
  }

  get hasUnsavedWork() {
    return this.#asText() !== this.#saved;
  }

  markSaved() {
    this.#saved = this.#asText();
  }

  /** @param {Place} place */
  go(place) {
    this.place = place;
    if (place instanceof Table) this.latestTable = place;
    this.dispatchEvent(new Event("move"));
    this.tell();
  }

  tell() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} name A number is added if it is taken.
   * @param {Keys} keys
   */
  addTable(name, keys) {
    let free = name;
    for (let count = 2; this.tables.some((x) => x.name === free); count++)
      free = `${name} ${count}`;
    const table = new Table(free, keys);
    table.addEventListener("change", () => this.tell());
    this.tables.push(table);
    return table;
  }

  /** @param {Keys} keys */
  addAnalysis(keys, isFromFile = false) {
    const analysis = new Analysis(keys, () => this.tables, isFromFile);
    analysis.addEventListener("change", () => this.tell());
    this.analyses.push(analysis);
    return analysis;
  }

  /**
   * A table takes its analyses with it.
   * @param {Table | Analysis} item
   * @returns {() => void} Brings it back.
   */
  remove(item) {
    const { tables, analyses } = this;
    const gone = analyses.filter((x) => x === item || x.tables.some((table) => table === item));
    this.tables = tables.filter((table) => table !== item);
    this.analyses = analyses.filter((analysis) => !gone.includes(analysis));
    for (const analysis of gone) analysis.discard();
    this.go(this.analyses.at(-1) ?? this.tables.at(-1) ?? "start");
    return () => {
      const isNameFree = item instanceof Table && !this.tables.some((x) => x.name === item.name);
      if (isNameFree) this.tables.splice(tables.indexOf(item), 0, item);
      for (const analysis of gone) this.analyses.splice(analyses.indexOf(analysis), 0, analysis);
      this.go(item);
    };
  }

  /**
   * @param {Analysis} analysis
   * @param {number} step
   */
  move(analysis, step) {
    const place = this.analyses.indexOf(analysis);
    if (!this.analyses[place + step]) return;
    this.analyses.splice(place, 1);
    this.analyses.splice(place + step, 0, analysis);
    this.tell();
  }

  /** @param {Keys} keys Those of a study file, which take the place of all that is here. */
  replace(keys) {
    for (const analysis of this.analyses) analysis.discard();
    this.title = keys.title ?? "";
    this.tables = [];
    this.analyses = [];
    for (const [name, table] of Object.entries(keys.data ?? {})) this.addTable(name, table);
    for (const analysis of keys.analysis) this.addAnalysis(analysis, true);
    this.markSaved();
  }

  #asText() {
    return JSON.stringify([this.title, ...[...this.tables, ...this.analyses].map((x) => x.keys)]);
  }
}

export const study = new Study();
