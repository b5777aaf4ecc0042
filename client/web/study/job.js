// One run of an analysis, from the study's files to its result.

import { callPage } from "../server/connect.js";
import { analyse, Result } from "./result.js";

/** @import { Form } from "../types.js" */

// To abort a call ends its worker, so one that may be nearly done is let finish.
const MILLISECONDS_OF_GRACE = 1500;

export class Job {
  #calls = new AbortController();
  isWanted = true;
  /** @type {{done: number, total: number} | undefined} */
  progress;

  /**
   * @param {Form} form
   * @param {object} request For PrepareCall.
   * @param {string[]} figures Those that will probably be shown, to be drawn meanwhile.
   * @param {() => void} onProgress
   */
  async run(form, request, figures, onProgress) {
    const { signal } = this.#calls;
    const prepared = await callPage("PrepareCall", request, signal);
    if (!this.isWanted) return;
    const response = await analyse(
      form,
      prepared.arguments,
      prepared.tables,
      signal,
      (progress) => {
        this.progress = progress;
        onProgress();
      },
    );
    if (!this.isWanted) return;
    const result = new Result(form, prepared, response, signal);
    const described = result.describe();
    for (const name of figures) result.picture(name);
    await described;
    return result;
  }

  /** Its result is of no more use. */
  drop() {
    this.isWanted = false;
    setTimeout(() => this.stop(), MILLISECONDS_OF_GRACE);
  }

  stop() {
    this.#calls.abort();
  }
}
