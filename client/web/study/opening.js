// Brings data files, study files and examples into the study.

import { mostFileBytes } from "../generated/forms.js";
import { toBase64 } from "../server/bytes.js";
import { callPage, Refusal } from "../server/connect.js";
import { toast } from "../ui/messages.js";
import * as files from "./files.js";
import { study } from "./study.js";

/** @import { Keys, NamedFile } from "../types.js" */

/** @param {File[]} chosen */
export async function openFiles(chosen) {
  const loaded = await Promise.all(chosen.map(load));
  const studyFile = loaded.find(({ name }) => /\.toml$/i.test(name));
  if (studyFile) {
    const opened = await callPage("ReadStudy", { file: studyFile });
    return openStudy(JSON.parse(opened.study), loaded, studyFile.name.slice(0, -".toml".length));
  }
  for (const file of loaded.filter((each) => !isCatalog(each))) await openData(file);
  for (const file of loaded.filter(isCatalog)) await openCatalog(file);
}

/** @param {string} name */
export async function openExample(name) {
  const example = await callPage("OpenExample", { name });
  return openStudy(JSON.parse(example.study), example.files, name);
}

/** @param {File} file */
async function load(file) {
  if (file.size > mostFileBytes) {
    const limit = `${mostFileBytes / 2 ** 20} MiB`;
    throw new Refusal(`${file.name} has over ${limit}, which is the limit; use the command line.`);
  }
  return { name: file.name, content: await toBase64(file) };
}

/**
 * @param {Keys} keys
 * @param {NamedFile[]} given
 * @param {string} name
 */
async function openStudy(keys, given, name) {
  const paths = new Set(Object.values(keys.data ?? {}).map((table) => table.file));
  if (new Set([...paths].map(files.baseName)).size < paths.size) {
    throw new Refusal("The study has files of one name in different folders; rename one of them.");
  }
  const warning = "This takes the place of your work, which has not been saved. Go on?";
  if (study.analyses.length && study.hasUnsavedWork && !confirm(warning)) return;
  for (const file of given) files.hold(file);
  study.replace({ title: name, ...keys });
  files.keepOnly(study.tables.flatMap((table) => table.paths));
  await Promise.all(study.tables.map((table) => table.read()));
  goToWhatIsNext();
}

function goToWhatIsNext() {
  study.go(
    study.tables.find((table) => !table.columns.length) ?? study.analyses[0] ?? study.tables[0],
  );
}

/** @param {NamedFile} file */
function usersOf({ name }) {
  return study.tables.filter((table) => table.paths.map(files.baseName).includes(name));
}

/**
 * A file that the study names is supplied or replaced. Any other becomes a table, or one a sheet.
 * @param {NamedFile} file
 */
async function openData(file) {
  const users = usersOf(file);
  const isNewVersion = users.length && files.version(file.name);
  files.hold(file);
  if (users.length) {
    await Promise.all(users.map((table) => table.read()));
    if (isNewVersion) toast(`The study now uses this version of ${file.name}.`);
    return goToWhatIsNext();
  }
  const table = study.addTable(file.name.replace(/(?<=.)\.\w+$/, ""), { file: file.name });
  study.go(table);
  await table.read();
  const parts = table.inspected?.parts.map((sheet) =>
    study.addTable(sheet, { file: file.name, sheet }),
  );
  await Promise.all(parts?.map((part) => part.read()) ?? []);
  if (table.refusal || table.columns.length) return;
  study.tables = study.tables.filter((other) => other !== table);
  const sheets = table.inspected?.sheets ?? [];
  const tables = sheets.map((sheet) => study.addTable(sheet, { file: file.name, sheet }));
  study.go(tables[0]);
  await Promise.all(tables.map((each) => each.read()));
}

/** @param {NamedFile} file */
function isCatalog({ name }) {
  return /\.sas7bcat$/i.test(name);
}

/**
 * SAS keeps value labels in a file of their own.
 * @param {NamedFile} file
 */
async function openCatalog(file) {
  if (usersOf(file).length) return openData(file);
  const table = study.tables.findLast(({ keys }) => /\.(sas7bdat|xpt)$/i.test(keys.file));
  if (!table) throw new Refusal(`${file.name} holds value labels; open the SAS table first.`);
  files.hold(file);
  await table.change({ ...table.keys, catalog: file.name });
}
