// The other guided questions, each by the answers that take it furthest from the usual path.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkScreen, EXAMPLES } from "./browser.js";
import { ask, goTo, openTable, settled } from "./user.js";

/** The README's study, as someone else might have typed it. */
function retyped() {
  const [, ...rows] = readFileSync(join(EXAMPLES, "reader_study.csv"), "utf8").trim().split("\n");
  const words = ["no", "unlikely", "maybe", "likely", "sure"];
  const lines = rows.map((row) => {
    const [modality, reader, patient, truth, rating] = row.split(",");
    const call = rating >= 4 ? "recall" : "clear";
    return [modality, reader, patient, 2 - truth, 6 - rating, words[rating - 1], call].join();
  });
  return ["reads.csv", ["modality,reader,case,truth,rating,words,call", ...lines].join("\n")];
}

function measurements() {
  const grades = ["low", "mid", "high"];
  const rows = Array.from({ length: 40 }, (_, i) => {
    const size = 10 + ((i * 7) % 23);
    const three = [0, i % 5 === 0, i % 7 === 0].map((slip) => grades[(i + slip) % 3]);
    return [
      size,
      size + (i % 3) - 1,
      ...three,
      ["alive", "cancer", "other"][i % 3],
      "AB"[i % 2],
    ].join();
  });
  return ["sizes.csv", ["ct,mri,ann,bo,cy,fate,arm", ...rows].join("\n")];
}

async function assertAllHaveResults(page) {
  await goTo(page, "Report");
  assert.doesNotMatch(await settled(page), /Not drawn|To see results/);
  assert.deepEqual(await page.locator(".notice.problem").allInnerTexts(), []);
}

export const questions = {
  async "a reader study gives one answer, however its truth and ratings are coded"(page) {
    await openTable(page, retyped());
    const study = { "means disease": "1", "usual way": "unaided" };
    const areas = /0\.800 .* for unaided and 0\.895/;
    const question = "Do readers do better";
    assert.match(
      await ask(page, question, { ...study, "point to": "Lower", "From which": "2" }),
      areas,
    );
    await goTo(page, "Sensitivity and specificity");
    assert.match(await settled(page), /17\.1 percentage points/);
    const order = ["no", "unlikely", "maybe", "likely", "sure"];
    assert.match(
      await ask(page, question, { ...study, "rating or call": "words", "in order": order }),
      areas,
    );
    const calls = { ...study, "rating or call": "call", "positive call": "recall" };
    assert.match(await ask(page, question, calls), /17\.1 percentage points/);
    const pilot = { "means disease": "1", "point to": "Lower", "want to detect": "0.05" };
    assert.match(await ask(page, "How many readers", pilot), /readers/);
  },

  async "agreement, repeatability, groups and competing risks"(page) {
    await openTable(page, measurements());
    const grades = { record: "Grades", "in order": ["low", "mid", "high"] };
    const asked = [
      [
        "Do two methods",
        { "laid out": "A column", "new method": "mri", established: "ct" },
        /limits of agreement/,
      ],
      [
        "Do readers agree",
        { "laid out": "A column", "readers' columns": ["ann", "bo", "cy"], ...grades },
        /AC2|kappa/,
      ],
      [
        "How repeatable",
        { "laid out": "A column", "repeats' columns": ["ct", "mri"], "vary more": "No" },
        /epeatability coefficient/,
      ],
      ["Who was in", { characteristics: ["ct", "ann"], "which groups": "arm" }, /median was 21\.5/],
      [
        "Do groups",
        { "to compare": "ct", "What is": "A skewed", "has the groups": "fate" },
        /Kruskal/,
      ],
      [
        "Does a measurement change",
        { first: "ct", second: "mri", "What is": "A measurement" },
        /[Pp]aired/,
      ],
      [
        "What predicts survival",
        {
          "follow-up": "ct",
          "what happened": "fate",
          "event happened": "cancer",
          "other values": "One means",
          "no event": "alive",
          "may predict": ["arm"],
        },
        /cumulative incidence/,
      ],
    ];
    for (const [question, answers, expected] of asked) {
      assert.match(await ask(page, question, answers), expected, question);
    }
    await assertAllHaveResults(page);
  },

  async "a prediction model is validated, and two scores compared"(page) {
    await openTable(page, join(EXAMPLES, "data/cohort.csv"));
    const model = {
      "should it predict": "A diagnosis",
      "has the outcome": "malignant",
      "to be predicted": "1",
      "may predict": ["size", "adc"],
      "choose among": "No",
    };
    assert.match(await ask(page, "How well would", model), /cross-validation/);
    const scores = {
      hold: "Two measurements",
      "true diagnosis": "malignant",
      "means disease": "1",
      "the first": "adc",
      "“adc” point": "Lower",
      "the second": "suv",
      "“suv” point": "Higher",
    };
    assert.match(await ask(page, "Which test is more", scores), /AUC/);
    await assertAllHaveResults(page);
  },

  async "lesions are found, from two tables"(page) {
    await openTable(page, join(EXAMPLES, "data/nodule_lesions.csv"));
    await openTable(page, join(EXAMPLES, "data/nodule_marks.csv"));
    const answers = {
      "true lesions": "nodule_lesions",
      "every case": "Yes",
      "point to": "Higher",
      "From which": "3",
      "usual way": "unaided",
    };
    assert.match(await ask(page, "Do readers find", answers), /wAFROC/);
    await checkScreen(page, "two-tables");
  },
};
