// The ways in which the names of a wide sheet's columns may say who read, and how.

/** @import { Choice } from "../types.js" */

const MARKS = ["_", " ", "-", "."];
const DASH = " - ";

/**
 * Each is shown by the first name.
 * @param {string[]} names
 * @returns {Choice[]}
 */
export function patterns(names) {
  const isInAll = (/** @type {string} */ mark) => names.every((name) => name.includes(mark));
  const marks = isInAll(DASH) ? [DASH] : MARKS.filter(isInAll);
  return [
    ...marks.flatMap((mark) => [...readerLast(names, mark), ...readerFirst(names, mark)]),
    { value: "{reader}", title: `The reader “${names[0]}”` },
    { value: "{condition}", title: `A method, protocol or visit: “${names[0]}”` },
  ];
}

/**
 * @param {string[]} names
 * @param {string} mark
 */
function readerFirst(names, mark) {
  const parts = split(names.map((name) => name.split(mark)));
  if (!parts) return [];
  const { shared, reader, rest } = parts;
  const value = [...shared, "{reader}", "{modality}"].join(mark);
  return [{ value, title: `Reader “${reader}”, in condition “${rest.join(mark)}”` }];
}

/**
 * @param {string[]} names
 * @param {string} mark
 */
function readerLast(names, mark) {
  const parts = split(names.map((name) => name.split(mark).toReversed()));
  if (!parts) return [];
  const { shared, reader, rest } = parts;
  const value = ["{modality}", "{reader}", ...shared.toReversed()].join(mark);
  return [{ value, title: `Condition “${rest.toReversed().join(mark)}”, read by “${reader}”` }];
}

/**
 * The reader is the first word in which the names differ: in "Dr A with AI", not "Dr".
 * @param {string[][]} names Each as its words.
 */
function split(names) {
  const [first] = names;
  const place = first.findIndex((word, at) => names.some((words) => words[at] !== word));
  if (place < 0 || names.some((words) => words.length < place + 2)) return undefined;
  return { shared: first.slice(0, place), reader: first[place], rest: first.slice(place + 1) };
}
