// What a user does, by the words that they see.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "radstat-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function press(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" }).click();
}

export function goTo(page, name) {
  return page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
}

/** Each file is a path, or a name and a text. */
export async function open(page, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  const given = (file) =>
    Array.isArray(file)
      ? { name: file[0], mimeType: "text/plain", buffer: Buffer.from(file[1]) }
      : file;
  await chooser.setFiles(files.map(given));
}

export async function openTable(page, file) {
  await goTo(page, "New analysis"); // Away from any earlier table.
  await open(page, file);
  await page.getByRole("region", { name: "How each column was read" }).waitFor();
}

export function field(page, title) {
  return page
    .locator(".field")
    .filter({ has: page.locator(".field-title", { hasText: title }) })
    .last();
}

/** Fills in fields, by a part of their titles. A list is ticked, or put in that order. */
export async function answer(page, answers) {
  for (const [title, value] of Object.entries(answers)) {
    const own = field(page, title);
    const kind = await own.getAttribute("class");
    if (kind.includes("order-field")) {
      for (const grade of value) await press(own, grade);
    } else if (Array.isArray(value)) {
      for (const name of value) await own.getByRole("checkbox", { name, exact: true }).check();
    } else if (kind.includes("radio-field")) {
      await own.getByRole("radio", { name: new RegExp(`^${value}`) }).check();
    } else if (await own.locator("select").count()) {
      await own.locator("select").selectOption(value);
    } else {
      await own.locator("input, textarea").fill(value);
      await own.locator("input, textarea").blur();
    }
  }
}

export async function ask(page, question, answers) {
  await goTo(page, "New analysis");
  await press(page, new RegExp(`^${question}`));
  await answer(page, answers);
  await press(page, "Show the results");
  await page.locator(".workbench, .refused, .unplaced .notice").first().waitFor();
  assert.equal(await page.locator(".workbench").count(), 1, await page.locator("main").innerText());
  return settled(page);
}

/** Waits until nothing is being computed or drawn, and gives the results' text. */
export async function settled(page) {
  await page.waitForFunction(
    () =>
      document.querySelector(".paper") &&
      !document.querySelector('.running:not([hidden]), [aria-busy="true"], .waiting'),
    undefined,
    { polling: 30 },
  );
  return (await page.locator(".paper").innerText()).replaceAll("\u00a0", " ");
}

export async function downloaded(page, name, within = page) {
  const failed = page
    .locator(".toast.problem")
    .innerText()
    .then(assert.fail, () => {});
  const [file] = await Promise.all([
    Promise.race([page.waitForEvent("download"), failed]),
    press(within, name),
  ]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** The text of the report in Word, and the number of its pictures. */
export async function wordReport(page) {
  await goTo(page, "Report");
  assert.doesNotMatch(await settled(page), /Not drawn/);
  assert.deepEqual(await page.locator(".notice.problem").allInnerTexts(), []);
  return wordText(await downloaded(page, "Download the report for Word"));
}

export function wordText(path) {
  const read =
    "import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(sys.argv[1]).read('word/document.xml'))";
  const xml = execFileSync("python", ["-c", read, path], { encoding: "utf8" });
  const text = xml
    .replace(/<\/w:p>/g, "\n")
    .replace(/<[^>]+>/g, "")
    .replaceAll("\u00a0", " ");
  return { text, pictures: xml.split("<w:drawing").length - 1 };
}
