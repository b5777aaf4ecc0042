// Which columns the names in a call stand for. The twin of the Python client's naming.py.

import type { DescField } from "@bufbuild/protobuf";
import { argumentOf } from "./contract.js";

const TOKEN = new RegExp(
  [
    /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?/u, // Passed over: a string,
    /#[^\n]*|%[\p{L}\p{N}_]*%|\.?[0-9][\p{L}\p{N}_.]*/u, // a comment, %in% and a number.
    // A name, in backticks or bare, and what makes it a function, package or keyword.
    /(?:`((?:[^`\\]|\\.)*)`?|([\p{L}\p{N}_.]+))(\s*(?:\(|::|=(?!=)))?/u,
  ]
    .map((part) => part.source)
    .join("|"),
  "gsu",
);
const DERIVED = /^\s*(?:`((?:[^`\\]|\\.)*)`|([\p{L}\p{N}_.]+))\s*=(?!=)/su;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
const LITERALS = ["TRUE", "FALSE", "NA", "Inf"];
const CONSTANTS = ["T", "F", "pi"]; // As in R, only a column of exactly that name hides one.

/** Only these leave the computer: the others may well identify a patient. */
export function columnsOf(field: DescField, value: unknown, headers: string[]): string[] {
  const { column, formula, usualNames } = argumentOf(field);
  if (!column && !formula) return [];
  const texts = [value].flat().filter(Boolean) as string[];
  const names = formula ? texts.flatMap((text) => variables(text, headers)) : texts;
  if (names.length === 0 && field.fieldKind !== "list") {
    return usualNames.map((name) => alike(name, headers)).find((found) => found.length > 0) ?? [];
  }
  // In any further formula, such as `reduced`, a . stands for the first.
  if (field.name === "formula" && names.includes(".")) return headers;
  return meant(names, headers);
}

/** The names that a table has after these steps, each of which is "name = expression". */
export function withDerived(headers: string[], steps: string[]): string[] {
  return [...new Set([...headers, ...steps.map(derivedName).filter(Boolean)])];
}

/** The table's own columns behind those used, which may be derived. */
export function traced(used: string[], steps: string[], headers: string[]): string[] {
  const wanted = new Set(used);
  for (const [place, step] of [...steps.entries()].reverse()) {
    if (!wanted.delete(derivedName(step))) continue;
    const known = withDerived(headers, steps.slice(0, place));
    for (const name of meant(variables(step, known), known)) wanted.add(name);
  }
  return [...wanted];
}

function derivedName(step: string): string {
  const [, quoted = "", bare = ""] = DERIVED.exec(step) ?? [];
  return bare || unescaped(quoted);
}

function unescaped(quoted: string): string {
  return quoted.replace(/\\(.)/gsu, (_, mark: string) => ESCAPES[mark] ?? mark);
}

function meant(names: string[], headers: string[]): string[] {
  return names.map((name) => alike(name, headers)).flatMap((x) => (x.length === 1 ? x : []));
}

/** An unset list stands for all columns with a usual name, whatever their punctuation. */
export function idColumns(field: DescField, value: unknown, headers: string[]): string[] {
  if (field.fieldKind !== "list" || [value].flat().some(Boolean)) return [];
  const usual = argumentOf(field).usualNames.map(plain);
  return headers.filter((header) => usual.includes(plain(header).replace(/[^\p{L}\p{N}]/gu, "")));
}

function alike(name: string, headers: string[]): string[] {
  return headers.includes(name) ? [name] : headers.filter((x) => plain(x) === plain(name));
}

function plain(name: string): string {
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase();
  return folded.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");
}

/** The names in a formula that can only be columns': log(x) has no use for a column "log". */
function variables(formula: string, headers: string[]): string[] {
  return [...formula.matchAll(TOKEN)].flatMap(([, quoted = "", bare = "", notAVariable]) => {
    const name = bare || unescaped(quoted);
    const isConstant =
      LITERALS.includes(bare) || (CONSTANTS.includes(name) && !headers.includes(name));
    return name && !notAVariable && !isConstant ? [name] : [];
  });
}
