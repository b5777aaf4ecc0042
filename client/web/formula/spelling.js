// Names and values as the formula language spells them.

/** @import { Column } from "../types.js" */

const RESERVED = /^(if|else|repeat|while|function|for|in|next|break|NULL|TRUE|FALSE|NA|NaN|Inf)$/;
const TEXT = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/.source;
const NAME = /`((?:[^`\\]|\\.)*)`|([\p{L}.][\p{L}\p{N}._]*)(\s*\()?/u.source;

/**
 * @param {string} text
 * @param {string} mark
 */
function between(text, mark) {
  const escaped = text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`);
  return mark + escaped.replaceAll("\n", "\\n") + mark;
}

/**
 * A column's name, in backticks unless it is plain.
 * @param {string} name
 */
export function quoted(name) {
  return /^[A-Za-z][\w.]*$/.test(name) && !RESERVED.test(name) ? name : between(name, "`");
}

/** @param {string} text */
export function inQuotes(text) {
  return between(text, '"');
}

/**
 * One of a column's values.
 * @param {Column | undefined} column
 * @param {string} value
 */
export function literal(column, value) {
  if (column?.type === "logical" && /^(TRUE|FALSE)$/.test(value)) return value;
  const isNumber = /^-?\d*\.?\d+(e[-+]?\d+)?$/i.test(value);
  return column?.type === "number" && isNumber ? value : inQuotes(value);
}

/**
 * The names in some code, but for those of functions.
 * @param {string} code
 */
export function namesIn(code) {
  const found = [...code.matchAll(new RegExp(`${TEXT}|${NAME}`, "gu"))];
  return found.flatMap(([, ticked, bare, call]) => {
    if (ticked !== undefined) return [ticked.replace(/\\(.)/g, (_, x) => (x === "n" ? "\n" : x))];
    return bare && !call ? [bare] : [];
  });
}

/**
 * Splits at a mark, where that is outside all brackets and quotes.
 * @param {string} code
 * @param {string} mark
 */
export function split(code, mark) {
  const parts = [""];
  let depth = 0;
  for (const [token] of code.matchAll(new RegExp(`${TEXT}|${NAME}|[^]`, "gu"))) {
    if (token.endsWith("(")) depth++;
    if (token === ")") depth--;
    if (token === mark && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}
