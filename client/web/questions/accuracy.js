// The accuracy of tests.

import { columnNamed } from "../study/columns.js";
import * as ask from "./asking.js";

/** @import { Column, Question } from "../types.js" */

/** @param {Column[]} columns */
function asksPatient(columns) {
  const title = "If a patient can have several rows, which column says who it is?";
  return ask.column("patient", title, columns, { required: false });
}

/** @type {Question} */
export const oneTest = {
  title: "How accurate is a test or a measurement?",
  gives: "Sensitivity, specificity and predictive values, or an ROC curve and its cut-off",
  asks(answers, columns) {
    const test = columnNamed(columns, answers.test);
    const isScore = test && test.distinct > 2;
    return [
      ...ask.truth(answers, columns),
      ask.column("test", "Which column has the test's result?", columns),
      isScore
        ? ask.direction("direction", test)
        : ask.value("call", "Which value of … is a positive result?", test),
      isScore &&
        ask.threshold(
          test,
          answers,
          "Only if it was fixed beforehand. Leave it empty for the ROC curve alone.",
        ),
      asksPatient(columns),
    ];
  },
  plan({ truth, positive, test, call, direction = "higher", threshold, patient }) {
    const isScore = call === undefined;
    const cut = isScore ? { threshold, direction } : { test_positive: call };
    const counting = patient
      ? { run: "accuracy_regression", id: patient }
      : { run: "diagnostic_accuracy" };
    return [
      isScore && {
        title: `ROC curve of ${test}`,
        run: "roc",
        truth,
        positive,
        score: test,
        direction,
        cluster: patient,
      },
      (!isScore || threshold !== undefined) && {
        title: `Accuracy of ${test}`,
        ...counting,
        truth,
        positive,
        test,
        ...cut,
      },
    ];
  },
};

/** @type {Question} */
export const severalTests = {
  title: "Which test is more accurate?",
  gives: "Differences in sensitivity, specificity and predictive values, or between ROC areas",
  asks(answers, columns) {
    const named = (/** @type {string} */ key) => columnNamed(columns, answers[key]);
    const layout = ask.oneOf("layout", "What does the table hold?", {
      calls: "Positive or negative results, in a row for each patient and test",
      scores: "Two measurements or ratings of each patient, in two columns",
    });
    if (!answers.layout) return [layout];
    const ofCalls = [
      ask.column("modality", "Which column says which test it was?", columns, {
        usualNames: ["modality"],
      }),
      ask.column("patient", "Which column says who the patient is?", columns, {
        usualNames: ask.PATIENT_NAMES,
      }),
      ask.column("test", "Which column has the result?", columns, {
        usualNames: ["result", "call"],
        help: "If each test has a column of its own, first open the table and choose Stack columns.",
      }),
      ask.value("call", "Which value of … is a positive result?", named("test")),
      ask.number("prevalence", "At what prevalence do you want the predictive values?", {
        required: false,
        help: "Such as 0.3. Leave it empty for that of your sample.",
      }),
    ];
    const ofScores = [
      ask.column("x", "Which column has the first?", columns),
      ask.direction("direction", named("x")),
      ask.column(
        "y",
        "Which column has the second?",
        columns.filter(({ name }) => name !== answers.x),
      ),
      ask.direction("direction_y", named("y")),
      asksPatient(columns),
    ];
    return [
      layout,
      ...ask.truth(answers, columns),
      ...(answers.layout === "calls" ? ofCalls : ofScores),
    ];
  },
  plan(answers) {
    const { truth, positive, patient, modality, test, prevalence, x, y } = answers;
    if (answers.layout === "calls") {
      const keys = {
        truth,
        positive,
        test,
        test_positive: answers.call,
        modality,
        id: patient,
        prevalence,
      };
      return [{ title: "Accuracy of the tests", run: "accuracy_regression", ...keys }];
    }
    const { direction = "higher", direction_y = "higher" } = answers; // Of an order just given.
    const keys = { truth, positive, x, y, direction, direction_y, cluster: patient };
    return [{ title: `Accuracy of ${x} and ${y}`, run: "roc_test", ...keys }];
  },
};
