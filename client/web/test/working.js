// Correcting a table, changing options, stopping, saving, and what must never happen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { forms } from "../generated/forms.js";
import { checkScreen, EXAMPLES } from "./browser.js";
import {
  answer,
  ask,
  downloaded,
  field,
  folder,
  goTo,
  open,
  openTable,
  press,
  settled,
  wordReport,
  wordText,
} from "./user.js";

const MARKUP = "<img src=x onerror=alert(1)>`\\\"'";

async function begin(page, run) {
  await goTo(page, "New analysis");
  await page.locator(`[data-run="${run}"]`).click();
}

async function apply(page, verb = "Apply") {
  await press(page.getByRole("dialog"), verb);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export const working = {
  async "a workbook is stacked and corrected, saved, run by the command line, and opened again"(
    page,
  ) {
    const workbook = join(folder, "dose_study.xlsx");
    copyFileSync(join(EXAMPLES, "studies/dose_study.xlsx"), workbook);
    await openTable(page, workbook);
    await goTo(page, "Grades");
    await press(page, "Stack columns");
    await answer(page, {
      "Columns to stack": ["O1", "O2", "O3", "O4", "O5"],
      "What does the name": "The reader",
    });
    await checkScreen(page, "stacking");
    await apply(page, "Stack");
    await press(page, "Change rating");
    await answer(page, {
      "Read it as": "Ordered",
      "Its grades": ["poor", "fair", "good", "excellent"],
      "Name in tables": "Image quality",
    });
    await checkScreen(page, "column");
    await apply(page);
    await page.getByText("poor < fair < good < excellent").waitFor();
    await ask(page, "Is the lower dose", { "are better": "Higher", standard: "120 kV" });
    const report = await wordReport(page);
    assert.match(report.text, /80 kV DL versus 120 kV/);

    await press(page, "Save study");
    await page.getByRole("dialog").waitFor();
    await checkScreen(page, "saving");
    const saved = await downloaded(page, "Save");
    const byCommand = join(folder, "by-command.docx");
    execFileSync("radstat", ["run", saved, "--report", byCommand], { stdio: "pipe" });
    const withoutTitle = ({ text }) => text.trim().split("\n").slice(1);
    assert.deepEqual(withoutTitle(wordText(byCommand)), withoutTitle(report));

    await page.reload();
    await open(page, saved);
    await page.getByText("Drop dose_study.xlsx here").waitFor();
    await open(page, workbook);
    await settled(page);
    await press(page, "Save study");
    const text = readFileSync(saved, "utf8");
    const again = readFileSync(await downloaded(page, "Save"), "utf8");
    assert.equal(again.replace('title = "study"\n', ""), text);
  },

  async "results follow the options, and a refusal stands beside its field"(page) {
    await press(page, /^Readers with and without AI/);
    assert.match(await settled(page), /95% CI/);
    await checkScreen(page, "example");
    await page.getByText("More options").click();
    await answer(page, { "Confidence level": "2" });
    await field(page, "Confidence level").getByText("give a number above 0").waitFor();
    assert.doesNotMatch(await settled(page), /95% CI/);
    await checkScreen(page, "refusal");
    await answer(page, { "Confidence level": "0.9" });
    assert.match(await settled(page), /90% CI/);

    const starts = { PNG: "\x89PNG", SVG: "<?xml", PDF: "%PDF" };
    for (const [format, start] of Object.entries(starts)) {
      assert.ok(
        readFileSync(await downloaded(page, `Download roc as ${format}`), "latin1").startsWith(
          start,
        ),
      );
    }
    await page.getByRole("tab", { name: "Results" }).press("ArrowRight");
    await page.getByRole("table", { name: "Modalities", exact: true }).waitFor();
    await checkScreen(page, "all-tables");
    await page.keyboard.press("ArrowRight");
    assert.match(await settled(page), /conf_level=0\.9,.*conf_level = 0\.9.*--conf-level 0\.9/s);
    await checkScreen(page, "code");

    await goTo(page, "Sensitivity and specificity");
    await press(page, "Remove this analysis");
    await goTo(page, "Report");
    assert.match(
      readFileSync(await downloaded(page, "Download the report for HTML"), "utf8"),
      /90% CI/,
    );
    assert.ok(
      readFileSync(await downloaded(page, "Download the report for Excel"), "latin1").startsWith(
        "PK",
      ),
    );
    await press(page, "Undo");
    assert.match(await settled(page), /Sensitivity and specificity/);
  },

  async "nothing out of date is copied or saved, and a reader's name may have two words"(page) {
    const sheet = (odd) =>
      ["case,Dr A with AI,Dr A alone,Dr B with AI,Dr B alone", `1,1,2,3,${odd}`, "2,4,6,8,9"].join(
        "\n",
      );
    await openTable(page, ["wide.csv", sheet("n/a")]);
    await press(page, "Stack columns");
    await answer(page, {
      "Columns to stack": ["Dr A with AI", "Dr A alone", "Dr B with AI", "Dr B alone"],
      "What does the name": "Reader “A”, in condition “with AI”",
    });
    await apply(page, "Stack");
    await page.getByText("alone · with AI").waitFor();

    await begin(page, "shapiro_test");
    await page.getByLabel("Column", { exact: true }).selectOption("rating");
    await page.getByRole("button", { name: /needs attention/ }).waitFor();
    await goTo(page, "wide");
    await press(page, "Change rating");
    await answer(page, { "mean missing": "n/a" });
    await apply(page);
    await press(page, "Save study");
    assert.match(readFileSync(await downloaded(page, "Save"), "utf8"), /shapiro_test/);

    await goTo(page, "Report");
    await settled(page);
    await page.route("**/PrepareCall", () => {}); // It is never answered.
    await open(page, ["wide.csv", sheet("5")]);
    await page.locator(".workbench [inert] .results").waitFor();
    await press(page, "Stop");
    await page.getByText("Stopped.").waitFor();
    assert.equal(await page.locator(".results").isVisible(), false);
  },

  async "a simulation needs no file, shows its progress, and stops"(page) {
    await begin(page, "simulate_mrmc");
    await answer(page, {
      AUC: "0.8 0.85",
      "Diseased cases": "50",
      "Healthy cases": "50",
      Studies: "900000",
      "Number of readers": "5",
    });
    await page.getByText(/[1-9][\d,]* of 900,000/).waitFor();
    await checkScreen(page, "progress");
    await press(page, "Stop");
    await page.getByText("Stopped.").waitFor();
    await answer(page, { Studies: "100" });
    assert.match(await settled(page), /power/i);
    await page.getByRole("tab", { name: "Code" }).click();
    assert.match(await settled(page), /--seed \d+/); // The one that was drawn.
  },

  async "labels stay text, no direction is guessed, and nothing is stored"(page) {
    const quoted = `"${MARKUP.replace('"', '""')}"`;
    const rows = Array.from(
      { length: 24 },
      (_, i) => `${i % 3 ? quoted : "well"},${(i * 7) % 11},${i}`,
    );
    await openTable(page, [`${MARKUP}.csv`, [`truth,${quoted},age`, ...rows].join("\n")]);
    await page.getByRole("tab", { name: "Rows" }).click();
    await checkScreen(page, "rows");
    await press(page, "New column");
    await answer(page, {
      "Its name": "older",
      "It is": "Groups by cut-off",
      "Of this column": "age",
      "Cut-offs": "12",
    });
    await apply(page, "Add");
    await page.getByRole("cell", { name: "12 or more" }).first().waitFor();

    await begin(page, "roc");
    await page.getByLabel("Score", { exact: true }).selectOption(MARKUP);
    assert.match(await settled(page), /set Scores that point to disease/);
    await answer(page, { "Scores that point": "Lower scores" });
    await field(page, "Positive class").locator(".refusal:not(:empty)").waitFor();
    await answer(page, { "Positive class": MARKUP });
    assert.ok((await settled(page)).includes(MARKUP));

    await begin(page, "lm");
    await page.getByLabel("Outcome", { exact: true }).selectOption({ label: MARKUP });
    await page.getByRole("checkbox", { name: "older" }).check();
    assert.match(await settled(page), /12 or more/);
    await page.getByLabel("As a formula").first().fill("age ~ truth");
    await page.getByRole("checkbox", { name: "truth", checked: true }).waitFor();
    await page.getByText("More options").click();
    await answer(page, { "Table to predict for": { index: 1 } });
    await settled(page);
    await page.getByRole("tab", { name: "All tables" }).click();
    assert.match(await settled(page), /Predictions/);

    assert.equal(await page.locator('img[src="x"]').count(), 0);
    const stored = await page.context().storageState({ indexedDB: true });
    assert.deepEqual(stored, { cookies: [], origins: [] });
    assert.equal(
      await page.evaluate(async () => sessionStorage.length + (await caches.keys()).length),
      0,
    );
  },

  async "a file that is refused, and a sign-in that has expired, lose no work"(page) {
    await open(page, ["notes.pdf", "%PDF"]);
    await page.getByText(".pdf files are not read").waitFor();
    await press(page, "Remove this table");
    await openTable(page, ["sizes.csv", "size\n1\n2\n4\n999\n"]);
    await press(page, "Reading options");
    await answer(page, { "Row with": "40" });
    await press(page, "Apply");
    await field(page, "Row with").locator(".refusal:not(:empty)").waitFor();
    await checkScreen(page, "reading");
    await answer(page, { "Row with": "", "mean missing": "999" });
    await apply(page);

    await page.route("**/PrepareCall", (route) =>
      route.fulfill({ status: 401, json: { code: "unauthenticated" } }),
    );
    await begin(page, "shapiro_test");
    await page.getByLabel("Column", { exact: true }).selectOption("size");
    await page.getByRole("button", { name: "Sign in again" }).waitFor();
    await page.unrouteAll();
    await press(page, "Run again");
    assert.match(await settled(page), /Rows dropped\s+1/);
  },

  async "every analysis has a form, in which every argument has a control"(page) {
    await openTable(page, join(EXAMPLES, "data/cohort.csv"));
    await page.route("**/PrepareCall", (route) => route.abort());
    const drawn = await page.evaluate(
      (runs) => {
        return runs.map((run) => {
          document.querySelector('nav [title="New analysis"]').click();
          document.querySelector(`[data-run="${run}"]`).click();
          return document.querySelectorAll(".field:has(input, select, textarea, .order)").length;
        });
      },
      forms.map(({ run }) => run),
    );
    for (const [place, { run, fields }] of forms.entries()) {
      const names = fields.map(({ name }) => name);
      const waits = names.includes("direction") && names.includes("threshold"); // For a threshold.
      if (names.includes("power") && names.includes("data"))
        assert.ok(drawn[place] > 3, run); // No pilot.
      else assert.equal(drawn[place], fields.length - Number(waits), run);
    }
  },
};
