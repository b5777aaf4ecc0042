// Prediction models.

import { quoted } from "../formula/spelling.js";
import { formula } from "../formula/terms.js";
import { columnNamed, plainChoices } from "../study/columns.js";
import { asList } from "../study/keys.js";
import * as ask from "./asking.js";
import { asksFollowUp, asksPredictors, followUp, predictors } from "./outcomes.js";

/** @import { Question } from "../types.js" */

/** @type {Question} */
export const predictionModel = {
  title: "How well would a model predict for new patients?",
  gives: "Its discrimination, calibration and net benefit in patients that it was not built from",
  asks(answers, columns, others) {
    const aim = ask.oneOf("aim", "What should it predict?", {
      event: "A diagnosis or an event",
      survival: "Survival",
    });
    if (!answers.aim) return [aim];
    const ofEvent = [
      ask.column(
        "outcome",
        "Which column has the outcome?",
        columns.filter(({ distinct }) => distinct === 2),
      ),
      ask.value(
        "positive",
        "Which value of … is to be predicted?",
        columnNamed(columns, answers.outcome),
      ),
    ];
    const ofSurvival = [
      ...asksFollowUp(answers, columns),
      ask.number("horizon", "By what time should it predict the risk?", {
        help: "In the unit of the follow-up time.",
      }),
    ];
    return [
      aim,
      ...(answers.aim === "event" ? ofEvent : ofSurvival),
      ...asksPredictors(answers, columns, true),
      ask.oneOf("selection", "Should it choose among them?", {
        all: "No: keep them all",
        lasso: "Yes, by the lasso",
      }),
      ask.column(
        "id",
        "If a patient can have several rows, which column says who it is?",
        columns,
        { required: false },
      ),
      others.length > 0 && {
        name: "validation",
        kind: "table",
        title: "Is there a table of other patients to test it on?",
        choices: plainChoices(others.map((other) => other.name)),
      },
    ];
  },
  plan(answers, columns) {
    const { positive, horizon, id, validation } = answers;
    const isEvent = answers.aim === "event";
    const isLasso = answers.selection === "lasso";
    const outcome = isEvent ? quoted(answers.outcome) : followUp(answers, columns);
    const plain = isEvent ? "glm" : "coxph";
    const model = isLasso ? "glmnet" : plain;
    const keys = {
      formula: formula(outcome, predictors(answers)),
      family: isEvent ? "binomial" : undefined,
      positive,
    };
    return [
      {
        title: "Performance of the model",
        run: "validate",
        model,
        ...keys,
        horizon,
        id,
        validation,
      },
      // The lasso's model is in that result. Fitted again, on other folds, it could keep other terms.
      !isLasso && { title: "The model", run: model, ...keys, cluster: id },
      !isLasso && { title: "Nomogram", run: "nomogram", model, ...keys, times: asList(horizon) },
    ];
  },
};
