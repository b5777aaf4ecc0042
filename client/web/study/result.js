// What an analysis gave, and the figures and reports that the server makes of it.

import { toBlob } from "../server/bytes.js";
import { call, stream } from "../server/connect.js";

/** @import { Form, Keys, Overview } from "../types.js" */
/** @typedef {{arguments: string, tables: string, sources: object[]}} Prepared */

/**
 * @param {Form} form
 * @param {string} given The request without its tables, in JSON.
 * @param {string} tables
 * @param {AbortSignal} [signal]
 * @param {(progress: {done: number, total: number}) => void} [onProgress]
 */
export function analyse(form, given, tables, signal, onProgress = () => {}) {
  const request = { ...JSON.parse(given), ...JSON.parse(tables) };
  if (form.streams) return stream(form.path, request, onProgress, signal);
  return call(form.path, request, signal);
}

export class Result {
  /** @type {Overview} */
  overview = {
    sentences: { methods: "", results: "" },
    tables: [],
    journalTables: [],
    figures: [],
    facts: [],
  };
  /** @type {Map<string, Promise<{url: string, notes: string[]}>>} */
  #pictures = new Map();
  /** @type {Map<string, string>} */
  #repeats = new Map();

  /**
   * @param {Form} form
   * @param {Prepared} prepared
   * @param {any} response
   * @param {AbortSignal} signal Ends the drawing of its figures.
   */
  constructor(form, prepared, response, signal) {
    this.form = form;
    this.prepared = prepared;
    this.response = response;
    this.signal = signal;
  }

  async describe() {
    this.overview = await render([[this, {}]], { output: "OUTPUT_OVERVIEW" }, this.signal);
  }

  /**
   * A figure for the screen, drawn once.
   * @param {string} name
   */
  picture(name) {
    let picture = this.#pictures.get(name);
    if (!picture) {
      picture = this.figure(name, "svg", this.signal).then(({ blob, notes }) => ({
        url: URL.createObjectURL(blob),
        notes,
      }));
      picture.catch(() => this.#pictures.delete(name));
      this.#pictures.set(name, picture);
    }
    return picture;
  }

  /**
   * @param {string} figure
   * @param {string} format
   * @param {AbortSignal} [signal]
   */
  figure(figure, format, signal) {
    return renderFile([[this, {}]], { output: "OUTPUT_FIGURE", figure }, format, signal);
  }

  /**
   * The response to the same tables, with the further output that a figure needs.
   * @param {string} given
   * @param {AbortSignal} [signal]
   */
  async repeat(given, signal) {
    if (!this.#repeats.has(given)) {
      const response = await analyse(this.form, given, this.prepared.tables, signal);
      this.#repeats.set(given, JSON.stringify(response));
    }
    return this.#repeats.get(given);
  }

  release() {
    for (const picture of this.#pictures.values()) {
      picture.then(({ url }) => URL.revokeObjectURL(url)).catch(() => {});
    }
    this.#pictures.clear();
  }
}

/**
 * @param {[Result, Keys][]} parts Each result, with its title, figures and tables in a report.
 * @param {Keys} wanted The other fields of a RenderRequest.
 * @param {AbortSignal} [signal]
 */
async function render(parts, wanted, signal) {
  /** @type {Keys[]} */
  const answers = parts.map(([result, shown]) => ({
    rpc: result.form.rpc,
    requestJson: result.prepared.arguments,
    responseJson: JSON.stringify(result.response),
    sources: result.prepared.sources,
    ...shown,
  }));
  const ask = () => call("/radstat.v1.ReportService/Render", { answers, ...wanted }, signal);
  const response = await ask();
  if (!response.repeats.length) return response;
  for (const { answer, requestJson } of response.repeats) {
    answers[answer].repeatedResponseJson = await parts[answer][0].repeat(requestJson, signal);
  }
  return ask();
}

/**
 * @param {[Result, Keys][]} parts
 * @param {Keys} wanted
 * @param {string} format Such as "docx".
 * @param {AbortSignal} [signal]
 * @returns {Promise<{blob: Blob, notes: string[]}>}
 */
export async function renderFile(parts, wanted, format, signal) {
  const file = await render(parts, { ...wanted, format: `FORMAT_${format.toUpperCase()}` }, signal);
  return { blob: toBlob(file.content, file.mediaType), notes: file.notes };
}
