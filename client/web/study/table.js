// A table of the study: how to read it, and how it was read.

import { asRefusal, callPage } from "../server/connect.js";
import { present } from "../ui/dom.js";
import * as files from "./files.js";
import { withoutUnset } from "./keys.js";

/** @import { Refusal } from "../server/connect.js" */
/** @import { Inspected, Keys } from "../types.js" */

export class Table extends EventTarget {
  /** @type {Inspected | undefined} */
  inspected;
  /** @type {Refusal | undefined} */
  refusal;

  /**
   * @param {string} name
   * @param {Keys} keys Those under [data.NAME].
   */
  constructor(name, keys) {
    super();
    this.name = name;
    this.keys = keys;
  }

  get columns() {
    return this.inspected?.columns ?? [];
  }

  get paths() {
    return pathsIn(this.keys);
  }

  get lackingFiles() {
    return this.paths.filter((path) => !files.version(path)).map(files.baseName);
  }

  /** Reads it as it stands, and keeps any refusal to show. */
  async read() {
    if (this.lackingFiles.length) return;
    try {
      await this.change(this.keys);
    } catch (error) {
      this.inspected = undefined;
      this.refusal = asRefusal(error);
      this.dispatchEvent(new Event("change"));
    }
  }

  /**
   * Takes other keys, unless the file cannot be read with them.
   * @param {Keys} wanted
   */
  async change(wanted) {
    const keys = withoutUnset(wanted);
    const request = { table: JSON.stringify(keys), files: files.named(pathsIn(keys)) };
    this.inspected = await callPage("InspectTable", request);
    this.keys = keys;
    this.refusal = undefined;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {Keys} keys
 * @returns {string[]}
 */
function pathsIn(keys) {
  return present([keys.file, keys.catalog]);
}
