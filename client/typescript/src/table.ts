// The tables that a call takes: records or columns, and the levels of their factors.

import { isList, isRecord, refuseUnknown, shown } from "./checks.js";
import { InvalidArgument } from "./errors.js";

/** A value of a column, such as a positive class or a level. */
export type Label = string | number | bigint | boolean | Date;

/** A table's cell. `null`, `undefined` and `NaN` are missing. */
export type Cell = Label | null | undefined;

/** One object a row. A property that a row lacks is missing. */
export type Records = readonly object[];

type TypedArray = ArrayBufferView & ArrayLike<number | bigint>;

/** Arrays or typed arrays of equal length, by name. */
export type Columns = Readonly<Record<string, readonly Cell[] | TypedArray>>;

export type TableLike = Records | Columns | Table;

/** The levels, labels and units of some columns, by the columns' names. */
export interface Levels {
  /** Categories. The first level is the reference. */
  factors?: Readonly<Record<string, readonly Label[]>> | undefined;
  /** Scales, lowest level first. */
  ordered?: Readonly<Record<string, readonly Label[]>> | undefined;
  /** What tables, figures and sentences call the columns, derived ones too. */
  labels?: Readonly<Record<string, string>> | undefined;
  /** Their units. These are only shown: nothing is converted. */
  units?: Readonly<Record<string, string>> | undefined;
}

type Texts = Record<"labels" | "units", Map<string, string>>;

export interface Factor {
  levels: readonly Label[];
  ordered: boolean;
}

/** Records or columns, some of them with declared levels. Make one with `table`. */
export class Table {
  readonly #content: Records | Columns;
  readonly #factors: Map<string, Factor>;
  readonly #texts: Texts;

  constructor(content: Records | Columns, factors: Map<string, Factor>, texts: Texts) {
    this.#texts = texts;
    this.#content = content;
    this.#factors = factors;
  }

  /** The columns of any table, which was given as the argument `field`. */
  static open(given: unknown, field: string): OpenTable {
    const isTable = given instanceof Table;
    const content: unknown = isTable ? given.#content : given;
    const factors = isTable ? given.#factors : new Map<string, Factor>();
    const columns = Array.isArray(content) ? ofRecords(content, field) : ofColumns(content, field);
    const absent = [...factors.keys()].find((name) => !columns.names.includes(name));
    if (absent !== undefined) {
      const message = `\`${field}\` has levels for ${shown(absent)}, but no such column.`;
      throw new InvalidArgument(message, field);
    }
    const texts = isTable ? given.#texts : undefined;
    const shownAs = (name: string) => ({
      label: texts?.labels.get(name) ?? "",
      unit: texts?.units.get(name) ?? "",
    });
    return { ...columns, factors, shownAs };
  }
}

interface Content {
  names: string[];
  /** A function, so that the columns that a call does not use are never read. */
  cells: (name: string) => ArrayLike<unknown>;
}

interface OpenTable extends Content {
  factors: Map<string, Factor>;
  shownAs: (name: string) => { label: string; unit: string };
}

/**
 * Declare which columns are factors, with their levels, and any labels and units.
 *
 * @example table(rows, { factors: { site: ["B", "A"] }, ordered: { score: [1, 2, 3, 4, 5] } })
 */
export function table(content: Records | Columns, levels: Levels): Table {
  refuseUnknown(levels, ["factors", "ordered", "labels", "units"], "table()");
  if (content instanceof Table) {
    throw new InvalidArgument("This table has levels already; declare them all in one call.");
  }
  const factors = new Map<string, Factor>();
  for (const kind of ["factors", "ordered"] as const) {
    const declared = levels[kind] ?? {};
    if (!isRecord(declared) || !Object.values(declared).every(Array.isArray)) {
      const example = '{ score: ["poor", "fair", "good"] }';
      throw new InvalidArgument(`\`${kind}\` must list each column's levels: ${example}.`, kind);
    }
    for (const [name, labels] of Object.entries(declared)) {
      if (factors.has(name)) {
        const message = `Column ${shown(name)} is in both \`factors\` and \`ordered\`; keep one.`;
        throw new InvalidArgument(message, kind);
      }
      factors.set(name, { levels: labels, ordered: kind === "ordered" });
    }
  }
  const texts = { labels: textsOf(levels, "labels"), units: textsOf(levels, "units") };
  return new Table(content, factors, texts);
}

function textsOf(levels: Levels, kind: keyof Texts): Map<string, string> {
  const declared = levels[kind] ?? {};
  if (!isRecord(declared) || !Object.values(declared).every((text) => typeof text === "string")) {
    throw new InvalidArgument(`\`${kind}\` must give text for each column, by its name.`, kind);
  }
  return new Map(Object.entries(declared));
}

function ofRecords(rows: unknown[], field: string): Content {
  const names = new Set<string>();
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!isRecord(row)) {
      const message = `\`${field}[${index}]\` is not a record; give one object for each row.`;
      throw new InvalidArgument(message, field);
    }
    for (const name of Object.keys(row)) names.add(name);
  }
  const records = rows as Record<string, unknown>[];
  return {
    names: [...names],
    cells: (name) => records.map((row) => (Object.hasOwn(row, name) ? row[name] : null)),
  };
}

function ofColumns(columns: unknown, field: string): Content {
  if (!isRecord(columns) || !Object.values(columns).every(isList)) {
    const message = `\`${field}\` is not a table; give an array of records or an object of arrays.`;
    throw new InvalidArgument(message, field);
  }
  const names = Object.keys(columns);
  const cells = (name: string) => columns[name] as ArrayLike<unknown>;
  const [first = ""] = names;
  const uneven = names.find((name) => cells(name).length !== cells(first).length);
  if (uneven !== undefined) {
    throw new InvalidArgument(
      `Column ${shown(uneven)} of \`${field}\` has ${cells(uneven).length} rows but ` +
        `${shown(first)} has ${cells(first).length}; give null for a missing value.`,
      field,
    );
  }
  return { names, cells };
}
