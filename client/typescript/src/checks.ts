// Checks on what a caller passes. Types alone miss plain JavaScript, and objects built elsewhere.

import { InvalidArgument } from "./errors.js";

const LONGEST_SHOWN = 60;

export function isUnset(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

/** An object whose properties are its content, unlike an array, a Map or a promise. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isDate(value: unknown): value is Date {
  return Object.prototype.toString.call(value) === "[object Date]";
}

/** Short, and without the content of an object. */
export function shown(value: unknown): string {
  if (typeof value === "string") {
    const escaped = JSON.stringify(value.slice(0, LONGEST_SHOWN)).slice(1, -1);
    return `'${escaped}'${value.length > LONGEST_SHOWN ? "..." : ""}`;
  }
  if (typeof value === "bigint") return `${value}n`;
  if (isDate(value)) return value.toJSON() ?? "Invalid Date";
  if (Object(value) !== value) return String(value);
  return `[${Object.prototype.toString.call(value).slice("[object ".length)}`;
}

export function wrong(name: string, value: unknown, wanted: string): InvalidArgument {
  return new InvalidArgument(`\`${name}\` is ${shown(value)}; ${wanted}.`, name);
}

/** A misspelt option must not leave its default in force without a word. */
export function refuseUnknown(given: unknown, known: readonly string[], owner: string): void {
  if (!isRecord(given)) {
    throw new InvalidArgument(`${owner} takes an object with any of ${known.join(", ")}.`);
  }
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `${owner} has no option ${shown(unknown)}; it takes ${known.join(", ")}.`;
    throw new InvalidArgument(message, unknown);
  }
}
