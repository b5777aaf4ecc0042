// Turns a column's cells into a radstat.v1.Column.

import { isDate, isUnset, shown } from "./checks.js";
import type { Factor, Label } from "./table.js";

type Kind = "a number" | "text" | "true or false" | "a date";
type Refuse = (problem: string) => never;

const SINGLE_DIGITS = 6; // Any decimal of so many digits survives single precision.

/** What sort of label a value is; undefined if it is none. */
export function kindOf(value: unknown): Kind | undefined {
  switch (typeof value) {
    case "number":
      return Number.isNaN(value) ? undefined : "a number";
    case "bigint":
      return "a number";
    case "string":
      return "text";
    case "boolean":
      return "true or false";
    default:
      return isDate(value) && !Number.isNaN(value.getTime()) ? "a date" : undefined;
  }
}

/** A cell as the server spells it. */
export function spelt(value: Label): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value === "object") return speltDate(value);
  return typeof value === "number" ? speltNumber(value) : String(value);
}

function speltDate(date: Date): string {
  const text = date.toISOString().replace(/\.?0*Z$/, "");
  return text.replace("T00:00:00", "").replace("T", " ");
}

function speltNumber(number: number): string {
  const size = Math.abs(number);
  if (Number.isInteger(number) && size < 1e17) return String(BigInt(number));
  if (size >= 1e-4 && size < 1e17) return String(number);
  return number.toExponential().replace(/e-(\d)$/, "e-0$1");
}

export function encodeColumn(
  given: ArrayLike<unknown>,
  factor: Factor | undefined,
  refuse: Refuse,
) {
  const { kind, missing } = survey(given, refuse);
  const cells =
    given instanceof Float32Array ? Array.from(given, asWritten) : (Array.from(given) as Label[]);
  for (const row of missing) cells[row] = Number.NaN; // From here on, the one way to be missing.

  if (factor) {
    const value = { ...declared(cells, factor.levels, refuse), ordered: factor.ordered };
    return { missing, values: { case: "factor", value } };
  }
  if (kind === "true or false") {
    return { missing, values: { case: "logicals", value: { values: cells.map(Boolean) } } };
  }
  if (kind === "a number" && !cells.some(isLongIdentifier)) {
    return { values: { case: "doubles", value: { values: cells.map(Number) } } };
  }
  if (kind === "a date") {
    // A Date knows no time zone, so its clock is UTC's.
    const seconds = cells.map((cell) => Number(cell) / 1000);
    return { values: { case: "dates", value: { seconds } } };
  }
  const value = { ...observed(cells, refuse), plainText: true };
  return { missing, values: { case: "factor", value } };
}

/** The one kind of value that the column holds, and the rows that hold none. */
function survey(cells: ArrayLike<unknown>, refuse: Refuse): { kind: Kind; missing: number[] } {
  const missing = [];
  let first: { kind: Kind; row: number } | undefined;
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (isUnset(cell) || Number.isNaN(cell)) {
      missing.push(row);
      continue;
    }
    const kind = kindOf(cell);
    if (kind === undefined) {
      refuse(`has no number, text, boolean or valid date at index ${row}; give null if missing`);
    }
    first ??= { kind, row };
    if (kind !== first.kind) {
      refuse(
        `has ${first.kind} at index ${first.row} but ${kind} at index ${row}; ` +
          "give values of one type, and null for a missing one",
      );
    }
  }
  return { kind: first?.kind ?? "a number", missing };
}

/** In single precision 0.7 is 0.69999999, which would fall below a threshold of 0.7. */
function asWritten(single: number): number {
  const short = Number(single.toPrecision(SINGLE_DIGITS));
  return !Number.isInteger(single) && Math.fround(short) === single ? short : single;
}

/** Whole numbers so long that doubles would merge them. */
function isLongIdentifier(cell: Label): boolean {
  return typeof cell === "bigint" && !Number.isSafeInteger(Number(cell));
}

function observed(cells: Label[], refuse: Refuse) {
  const known = new Map<string, number>();
  const codes = cells.map((cell) => {
    if (Number.isNaN(cell)) return 0;
    const label = spelt(cell);
    if (!known.has(label)) known.set(label, known.size);
    return known.get(label);
  });
  return { levels: wellFormed([...known.keys()], refuse), codes };
}

function declared(cells: Label[], labels: readonly Label[], refuse: Refuse) {
  if (!Array.from(labels).every(kindOf)) {
    refuse("has a level that is no number, text, boolean or valid date; leave it out");
  }
  const levels = wellFormed(labels.map(spelt), refuse);
  const known = new Map(levels.map((level, code) => [level, code]));
  const codes = cells.map((cell, row) =>
    Number.isNaN(cell)
      ? 0
      : (known.get(spelt(cell)) ??
        refuse(`has ${shown(cell)} at index ${row}, which is not among its levels; add it`)),
  );
  return { levels, codes };
}

/** UTF-8 would turn every broken character into the same one, and so merge levels. */
function wellFormed(levels: string[], refuse: Refuse): string[] {
  if (!levels.every((level) => level.isWellFormed())) {
    refuse("holds text that is not valid Unicode; correct it");
  }
  return levels;
}
