// An analysis of the study: its keys, and its latest result or refusal.

import { forms } from "../generated/forms.js";
import { asRefusal } from "../server/connect.js";
import { fieldsOf, lacking } from "./arguments.js";
import * as files from "./files.js";
import { Job } from "./job.js";
import { asList, without } from "./keys.js";

/** @import { Refusal } from "../server/connect.js" */
/** @import { Form, Keys } from "../types.js" */
/** @import { Result } from "./result.js" */
/** @import { Table } from "./table.js" */

const LAYOUT = ["title", "figures", "tables"]; // Keys that change no number.

export class Analysis extends EventTarget {
  /** @type {Result | undefined} The latest, which is out of date unless `isDone`. */
  result;
  /** @type {Refusal | undefined} */
  #refusal;
  /** @type {Job | undefined} */
  job;
  isRunning = false;
  #asked = "";
  #finished = Promise.resolve();

  /**
   * @param {Keys} keys Those under [[analysis]].
   * @param {() => Table[]} allTables
   * @param {boolean} isFromFile In a study file, what is left out means its default.
   */
  constructor(keys, allTables, isFromFile) {
    super();
    this.keys = keys;
    this.allTables = allTables;
    this.isFromFile = isFromFile;
    this.form = /** @type {Form} */ (forms.find((form) => form.run === keys.run));
  }

  /** @returns {string} */
  get title() {
    return this.keys.title || this.result?.response.info.method || this.form.summary;
  }

  get fields() {
    return fieldsOf(this.form, this.keys, this.allTables(), !this.isFromFile);
  }

  /** The titles of the fields that must be filled in before it can run. */
  get lacking() {
    return lacking(this.fields, this.keys).map((field) => field.title);
  }

  get tables() {
    const inputs = this.form.fields.filter((field) => field.kind === "table");
    return this.allTables().filter(({ name }) => inputs.some((x) => this.keys[x.name] === name));
  }

  get isDone() {
    return Boolean(this.result) && !this.isRunning && this.#asked === this.#question();
  }

  /** One of a table or a file that has since changed no longer holds. */
  get refusal() {
    return this.#refusal && this.#asked === this.#question() ? this.#refusal : undefined;
  }

  /** The figures to show: those chosen that this result has, or else its main one. */
  get figures() {
    const known = this.result?.overview.figures.map((figure) => figure.name) ?? [];
    if (this.keys.figures === undefined) return known.slice(0, 1);
    return asList(this.keys.figures).filter((name) => known.includes(name));
  }

  /** The tables to show: those chosen that this result has, or else the usual ones. */
  get shownTables() {
    const { tables = [], journalTables = [] } = this.result?.overview ?? {};
    const journal = journalTables.map((table) => `journal.${table.name}`);
    const printed = [...new Set(tables.map((table) => table.name.split(".")[0]))];
    const usual = journal.length ? journal : printed.filter((name) => name !== "r_figures");
    const chosen = asList(this.keys.tables ?? "journal").flatMap((x) =>
      x === "journal" ? usual : x,
    );
    return chosen.filter((name) => journal.includes(name) || printed.includes(name));
  }

  /**
   * With any seed that was drawn, so that they give the numbers on the screen again.
   * @returns {Keys}
   */
  get repeatableKeys() {
    const keys = { ...this.keys };
    if (!this.isDone) return keys;
    if (this.form.fields.some(({ name }) => name === "seed")) {
      keys.seed ??= this.result?.response.info.seed;
    }
    if (keys.figures !== undefined) keys.figures = this.figures;
    if (![undefined, "journal"].includes(keys.tables)) keys.tables = this.shownTables;
    return keys;
  }

  /**
   * For PrepareCall and WriteCode: a study of this analysis alone.
   * @param {Keys} keys
   */
  request(keys) {
    return { study: this.#study(keys), files: files.named(this.tables.flatMap((x) => x.paths)) };
  }

  /** @param {Keys} keys */
  change(keys) {
    this.keys = keys;
    this.refresh();
    this.#tell();
  }

  /** Runs it, unless it has been run or refused as it now stands. */
  refresh() {
    const question = this.#question();
    if (question !== this.#asked) {
      this.#asked = question;
      this.#finished = this.#run();
    }
    return this.#finished;
  }

  runAgain() {
    this.#asked = "";
    return this.refresh();
  }

  /** It has left the study, though it may be brought back. */
  discard() {
    this.job?.drop();
    this.#settle(undefined, undefined);
    this.#asked = "";
  }

  /** @param {Keys} keys */
  #study(keys) {
    const data = Object.fromEntries(this.tables.map((table) => [table.name, table.keys]));
    return JSON.stringify({ version: 1, data, analysis: [without(keys, LAYOUT)] });
  }

  /** Changes with anything that the result depends on. */
  #question() {
    const versions = this.tables.flatMap((table) => table.paths.map(files.version));
    return [this.#study(this.keys), versions, this.lacking].join();
  }

  async #run() {
    this.job?.drop();
    if (this.lacking.length) return this.#settle(undefined, undefined);
    const job = new Job();
    this.job = job;
    this.isRunning = true;
    this.#tell();
    try {
      const request = this.request(this.keys);
      const result = await job.run(this.form, request, this.figures, () => this.#tell());
      if (job.isWanted) this.#settle(result, undefined);
      else result?.release();
    } catch (error) {
      if (job.isWanted) this.#settle(undefined, asRefusal(error));
    }
  }

  /**
   * @param {Result | undefined} result
   * @param {Refusal | undefined} refusal
   */
  #settle(result, refusal) {
    this.result?.release();
    this.result = result;
    this.#refusal = refusal;
    this.isRunning = false;
    this.#tell();
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
