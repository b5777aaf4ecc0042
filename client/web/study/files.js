// The user's files. They live in this page's memory, and go with each call that needs them.

/** @import { NamedFile } from "../types.js" */

/** @type {Map<string, {content: string, version: number}>} */
const held = new Map();
let versions = 0;

/**
 * A study file may give a folder, which a browser never sees.
 * @param {string} path
 */
export function baseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {NamedFile} file */
export function hold({ name, content }) {
  held.set(name, { content, version: ++versions });
}

/** @param {string[]} paths */
export function keepOnly(paths) {
  const names = paths.map(baseName);
  for (const name of held.keys()) if (!names.includes(name)) held.delete(name);
}

/**
 * Changes when the file does, and is 0 while it is lacking.
 * @param {string} path
 */
export function version(path) {
  return held.get(baseName(path))?.version ?? 0;
}

/**
 * @param {string[]} paths
 * @returns {NamedFile[]}
 */
export function named(paths) {
  return [...new Set(paths)].flatMap((name) => {
    const file = held.get(baseName(name));
    return file ? [{ name, content: file.content }] : [];
  });
}
