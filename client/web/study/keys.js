// The keys of a study file, and the ways in which it may spell them.

/** @import { Keys } from "../types.js" */

/**
 * A list of one item can be written as that item.
 * @param {any} value
 * @returns {any[]}
 */
export function asList(value) {
  return value === undefined ? [] : [value].flat();
}

/** @param {any} value */
export function isUnset(value) {
  if (value === undefined || value === "") return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}

/**
 * An empty list of figures or tables is no unset one: it says to show none.
 * @param {Keys} keys
 */
export function withoutUnset(keys) {
  const isSet = (/** @type {[string, any]} */ [name, value]) =>
    !isUnset(value) || (["figures", "tables"].includes(name) && Array.isArray(value));
  return Object.fromEntries(Object.entries(keys).filter(isSet));
}

/**
 * @param {Keys | undefined} keys
 * @param {string[]} names
 */
export function without(keys, names) {
  return Object.fromEntries(Object.entries(keys ?? {}).filter(([name]) => !names.includes(name)));
}

/**
 * A table's codes for missing, by column, where "*" stands for all.
 * @param {Keys} keys
 * @returns {Keys}
 */
export function missingCodes({ missing }) {
  const isByColumn = typeof missing === "object" && !Array.isArray(missing);
  return isByColumn ? missing : withoutUnset({ "*": asList(missing) });
}

/**
 * A table's keys, with nothing declared of these columns.
 * @param {Keys} keys
 * @param {string[]} names
 * @returns {Keys}
 */
export function undeclared(keys, names) {
  const others = (/** @type {any} */ list) => asList(list).filter((x) => !names.includes(x));
  return {
    ...keys,
    factors: others(keys.factors),
    numbers: others(keys.numbers),
    missing: without(missingCodes(keys), names),
    order: without(keys.order, names),
    labels: without(keys.labels, names),
    units: without(keys.units, names),
  };
}
