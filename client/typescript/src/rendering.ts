// A result's sentences, tables, figures and files, which the server's Render makes.

import { create, toBinary } from "@bufbuild/protobuf";
import { isRecord, isUnset, refuseUnknown, wrong } from "./checks.js";
import { type CallOptions, Connection } from "./connection.js";
import { rpc } from "./contract.js";
import { InvalidArgument } from "./errors.js";
import type { Info } from "./generated/types.js";
import { originOf, withTables } from "./origin.js";
import { encodeArgument } from "./request.js";

/** What an analysis returned: the object itself, not a copy. */
export interface Result {
  info: Info;
}

/** Plain text for a manuscript. */
export interface Sentences {
  methods: string;
  results: string;
}

export interface FigureCaption {
  name: string;
  caption: string;
}

/** A printed table: plain text, rounded, of up to 500 rows and 30 columns. */
export interface ShownTable {
  name: string;
  title: string;
  columns: { heading: string; cells: string[]; is_text: boolean }[];
  note: string;
}

/** A table as a journal sets it, in plain text. The first column names the rows. */
export interface JournalTable {
  name: string;
  title: string;
  header: JournalRow[];
  rows: JournalRow[];
  footnotes: string[];
}

export interface JournalRow {
  cells: string[];
  /** In the header: how many columns each cell covers. */
  spans: number[];
  is_heading: boolean;
  is_indented: boolean;
}

/** Save it with `writeFile(path, file.content)`, or serve it as `media_type`. */
export interface RenderedFile {
  content: Uint8Array;
  media_type: string;
  /** What to know of it, such as that a font lacked some letters. */
  notes: string[];
}

export interface PlotOptions extends CallOptions {
  /** One of the names that `figures` gives. Default: the first. */
  figure?: string | undefined;
  /** Default: "svg". */
  format?: "svg" | "png" | "pdf" | undefined;
  /** From 30 to 1200. Default: 600. */
  dpi?: number | undefined;
}

export interface ReportOptions extends CallOptions {
  /** Default: "html". */
  format?: "html" | "docx" | "xlsx" | undefined;
  title?: string | undefined;
}

/** A result in a report. */
export interface Section {
  result: Result;
  /** Its heading. Default: the name of its method. */
  title?: string | undefined;
  /** Names that `figures` gives. Default: the first. */
  figures?: readonly string[] | undefined;
  /** "journal", the default, or names that `tables` gives. */
  tables?: readonly string[] | undefined;
}

export interface ExportOptions extends CallOptions {
  /** Default: "xlsx". */
  format?: "xlsx" | "csv" | undefined;
}

interface Rendered extends RenderedFile {
  sentences: Sentences;
  tables: ShownTable[];
  journal_tables: JournalTable[];
  figures: FigureCaption[];
  repeats: { answer: number; request: Uint8Array; turn_on: string[]; leave_out: string[] }[];
}

const OWN_OPTIONS: Record<string, string[]> = {
  figure: ["figure", "format", "dpi"],
  report: ["format", "title"],
  export: ["format"],
};

export class Presenter extends Connection {
  /** A paragraph of methods and one of results. */
  async sentences(result: Result, options?: CallOptions): Promise<Sentences> {
    return (await this.#render(result, "sentences", options)).sentences;
  }

  /** The printed tables, as the report shows them. */
  async tables(result: Result, options?: CallOptions): Promise<ShownTable[]> {
    return (await this.#render(result, "tables", options)).tables;
  }

  /** Tables for a manuscript, the main one first. Some analyses have none. */
  async journal_tables(result: Result, options?: CallOptions): Promise<JournalTable[]> {
    return (await this.#render(result, "journal_tables", options)).journal_tables;
  }

  /** The figures that `plot` can draw, the main one first. */
  async figures(result: Result, options?: CallOptions): Promise<FigureCaption[]> {
    return (await this.#render(result, "figures", options)).figures;
  }

  /** The named figure, or else the main one. */
  async plot(result: Result, options?: PlotOptions): Promise<RenderedFile> {
    return fileOf(await this.#render(result, "figure", options));
  }

  /** Sentences, tables and figures of one or more results, as a page, a document or a workbook. */
  async report(
    results: Result | readonly (Result | Section)[],
    options?: ReportOptions,
  ): Promise<RenderedFile> {
    const sections = [results].flat().map(asSection);
    return fileOf(await this.#renderAll(sections, "report", options));
  }

  /** All the tables at full precision, as a workbook or one CSV file. */
  async export_tables(result: Result, options?: ExportOptions): Promise<RenderedFile> {
    return fileOf(await this.#render(result, "export", options));
  }

  #render(result: Result, output: string, options?: CallOptions): Promise<Rendered> {
    return this.#renderAll([{ result }], output, options);
  }

  async #renderAll(parts: Section[], output: string, options: CallOptions = {}): Promise<Rendered> {
    const known = ["timeoutMs", "signal", ...(OWN_OPTIONS[output] ?? [])];
    refuseUnknown(options, known, "The second argument");
    const { timeoutMs, signal, ...own } = options;
    const origins = parts.map(({ result }) => originOf(result));
    const method = rpc("Render");
    const given: Record<string, unknown> = { ...own, output };
    const values = Object.fromEntries(
      method.input.fields
        .filter(({ name }) => !isUnset(given[name]))
        .map((field) => [field.localName, encodeArgument(field, given[field.name])]),
    );
    const start = Date.now();
    const timeLeft = () => ({
      signal,
      timeoutMs: timeoutMs && Math.max(1, timeoutMs - (Date.now() - start)),
    });
    const answers = parts.map(answerOf);
    const ask = async (limits: CallOptions) => {
      const encode = () => toBinary(method.input, create(method.input, { ...values, answers }));
      return (await this.send(method, encode, limits)).result as Rendered;
    };

    const first = await ask({ timeoutMs, signal });
    if (!first.repeats.length) return first;
    const lacking: string[] = [];
    for (const repeat of first.repeats) {
      const origin = origins[repeat.answer];
      const answer = answers[repeat.answer];
      const again = origin && withTables(origin, repeat.request);
      if (answer && again) {
        answer.repeatedResponse = (await this.send(origin.method, () => again, timeLeft())).bytes;
        continue;
      }
      if (output === "figure") throw new InvalidArgument(whatToPass(repeat), "figure");
      values.withoutRepeats = true;
      lacking.push(`The report lacks some figures. ${whatToPass(repeat)}`);
    }
    const last = await ask(timeLeft());
    return { ...last, notes: [...lacking, ...last.notes] };
  }
}

function asSection(given: Result | Section): Section {
  if (!isRecord(given) || !("result" in given)) return { result: given as Result };
  refuseUnknown(given, ["result", "title", "figures", "tables"], "A section");
  return given as unknown as Section;
}

function answerOf({ result, title, figures, tables }: Section): Record<string, unknown> {
  const { method, request, response, sources } = originOf(result);
  if (!isUnset(title) && typeof title !== "string") throw wrong("title", title, "give text");
  const chosen = { figures: selection("figures", figures), tables: selection("tables", tables) };
  return { rpc: method.name, request, response, sources, title, ...chosen };
}

function selection(option: string, names: unknown): { names: string[] } | undefined {
  if (isUnset(names)) return undefined;
  if (Array.isArray(names) && names.every((name) => typeof name === "string")) return { names };
  throw wrong(option, names, "give a list of names");
}

function whatToPass(repeat: Rendered["repeats"][number]): string {
  const wanted = [
    ...repeat.turn_on.map((name) => `${name}: true`),
    ...repeat.leave_out.map((name) => `${name}: null`),
  ];
  return (
    "Drawing needs more than the result holds, and later calls needed the memory of its table. " +
    `Repeat the call with ${wanted.join(", ")}.`
  );
}

function fileOf({ content, media_type, notes }: RenderedFile): RenderedFile {
  return { content, media_type, notes };
}
