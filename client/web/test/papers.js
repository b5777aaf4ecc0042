// From a spreadsheet to a Word report, for each kind of study in docs/examples.md, whose figures
// these are. Nobody types a formula.

import assert from "node:assert/strict";
import { join } from "node:path";
import { checkScreen, EXAMPLES } from "./browser.js";
import { answer, ask, goTo, openTable, press, settled, wordReport } from "./user.js";

const data = (name) => join(EXAMPLES, "data", `${name}.csv`);

function assertSays({ text, pictures }, ...patterns) {
  for (const pattern of patterns) assert.match(text, pattern);
  assert.ok(pictures > 0);
}

export const papers = {
  async "Song: readers with and without AI"(page) {
    await checkScreen(page, "start");
    await openTable(page, join(EXAMPLES, "reader_study.csv"));
    await checkScreen(page, "table");
    await press(page, "Ask a question");
    await checkScreen(page, "questions");
    await press(page, /^Do readers do better/);
    await press(page, "Show the results");
    await page.getByText("This needs an answer.").waitFor(); // No positive class is guessed.
    await answer(page, {
      "means disease": "1",
      "point to disease": "Higher",
      "From which value": "4",
      "usual way": "unaided",
    });
    await checkScreen(page, "question");
    await press(page, "Show the results");
    await settled(page);
    await checkScreen(page, "analysis");
    assertSays(await wordReport(page), /0\.895/, /0\.800/, /17\.1/);
    await checkScreen(page, "report");
  },

  async "Zou: correlation, regression and sample size"(page) {
    await openTable(page, data("cohort"));
    await ask(page, "Are two measurements related", {
      predictor: "size",
      outcome: "suv",
      spread: "Skewed",
    });
    await ask(page, "How many patients", {
      aim: "To show a correlation",
      "What correlation": "0.6",
      power: "0.9",
    });
    await page.getByText("More options").click();
    await answer(page, { "Alternative hypothesis": "Greater" });
    assertSays(await wordReport(page), /0\.408/, /0\.432/, /\b21 /);
  },

  async "Kumar: regression, agreement, accuracy and survival"(page) {
    await openTable(page, data("kumar_imt"));
    await ask(page, "What predicts an outcome", {
      "has the outcome": "stenosis",
      "What is": "A measurement",
      "may predict": ["imt"],
    });
    await openTable(page, data("kumar_nodules"));
    await ask(page, "Do readers agree", {
      "laid out": "A column",
      "readers' columns": ["first", "second"],
      record: "Yes or no",
    });
    await openTable(page, data("cohort"));
    await ask(page, "How accurate", {
      "true diagnosis": "malignant",
      "means disease": "1",
      "test's result": "ct",
      "positive result": "1",
    });
    await ask(page, "What predicts survival", {
      "event happened": "1",
      "curve each": "stage",
      "may predict": ["age", "stage"],
    });
    await goTo(page, "Predictors of survival");
    await settled(page);
    await checkScreen(page, "model");
    assertSays(await wordReport(page), /49\.4/, /0\.40/, /74\.6/, /2\.85/);
  },

  async "Keeble: grades of image quality"(page) {
    await openTable(page, data("viewing"));
    await goTo(page, "New analysis");
    await press(page, /^Is the lower dose/);
    await answer(page, { "in order": ["poor", "fair", "good"] });
    await checkScreen(page, "order");
    await answer(page, { "in order": ["very good", "excellent"], standard: "A", margin: "0.1" });
    await press(page, "Show the results");
    await settled(page);
    await ask(page, "Which analysis suits", {
      scored: "quality",
      compare: ["processing"],
      "several rows": ["observer", "patient"],
      "What else": ["noise"],
    });
    await press(page, "Run the advised analysis");
    assertSays(
      await wordReport(page),
      /1\.48|1\.49/,
      /very good/,
      /[Nn]on-inferior/,
      /[Vv]isual grading/,
    );
  },

  async "Bruun: accuracy by regression"(page) {
    await openTable(page, data("bruun_prostate"));
    await ask(page, "Which test is more", {
      hold: "Positive or negative",
      "means disease": "1",
      "positive result": "1",
      prevalence: "0.3",
    });
    assertSays(await wordReport(page), /74\.8/, /54\.6/, /Positive likelihood ratio/);
  },
};
