// What predicts an outcome, or survival.

import { quoted } from "../formula/spelling.js";
import { formula, repeated, survival } from "../formula/terms.js";
import { columnNamed } from "../study/columns.js";
import { asList } from "../study/keys.js";
import * as ask from "./asking.js";

/** @import { Column, Keys, Question } from "../types.js" */

const MOST_CODES = 10;

/**
 * The predictors, and which of those that are numbers stand for categories.
 * @param {Keys} answers
 * @param {Column[]} columns
 * @param {boolean} required
 */
export function asksPredictors(answers, columns, required) {
  const taken = [answers.outcome, answers.time, answers.status];
  const mayBeCodes = ask
    .measured(columns)
    .filter(
      ({ name, distinct }) =>
        asList(answers.predictors).includes(name) && distinct > 2 && distinct <= MOST_CODES,
    );
  return [
    ask.column(
      "predictors",
      "Which columns may predict it?",
      columns.filter(({ name }) => !taken.includes(name)),
      { many: true, required },
    ),
    mayBeCodes.length > 0 &&
      ask.column("codes", "Are any of these codes for categories?", mayBeCodes, {
        many: true,
        required: false,
      }),
  ];
}

/** @param {Keys} answers */
export function predictors({ predictors: names = [], codes = [] }) {
  return asList(names).map((name) =>
    codes.includes(name) ? `factor(${quoted(name)})` : quoted(name),
  );
}

/**
 * @param {Keys} answers
 * @param {Column[]} columns
 */
export function asksFollowUp(answers, columns) {
  return [
    ask.column("time", "Which column has the follow-up time?", ask.measured(columns), {
      usualNames: ["time", "months", "years", "days"],
      help: "If you have two dates, first open the table and choose New column.",
    }),
    ask.column(
      "status",
      "Which column says what happened?",
      columns.filter(({ distinct }) => distinct <= MOST_CODES),
      {
        usualNames: ["status", "event", "died", "death"],
      },
    ),
    ask.value(
      "event",
      "Which value of … means that the event happened?",
      columnNamed(columns, answers.status),
    ),
  ];
}

/**
 * @param {Keys} answers
 * @param {Column[]} columns
 */
export function followUp({ time, status, event }, columns) {
  return survival(time, /** @type {Column} */ (columnNamed(columns, status)), event);
}

/** By the kind of outcome: the analysis, and that for rows that repeat. */
const MODELS = {
  measurement: ["lm", "lmer"],
  event: ["glm", "glmer"],
  count: ["glm", "glmer"],
  grade: ["clm", "clmm"],
  category: ["multinom", "multilevel_multinom"],
};

/** @type {Question} */
export const predictsOutcome = {
  title: "What predicts an outcome?",
  gives: "A regression, linear, logistic or ordinal, with each effect adjusted for the others",
  asks(answers, columns) {
    const outcome = columnNamed(columns, answers.outcome);
    const kinds = {
      ...(outcome?.type === "number" && {
        measurement: "A measurement",
        count: "A count of events",
      }),
      grade: "A grade on a scale",
      category: "Categories in no order",
    };
    const isEvent = outcome?.distinct === 2;
    return [
      ask.column("outcome", "Which column has the outcome?", columns),
      isEvent
        ? ask.value("positive", "Which value of … is the event?", outcome)
        : outcome && ask.oneOf("kind", `What is “${outcome.name}”?`, kinds),
      answers.kind === "grade" && ask.scale(outcome, "from lowest to highest"),
      ...asksPredictors(answers, columns, true),
      ask.column("repeats", "Who or what has several rows, such as patients or readers?", columns, {
        many: true,
        required: false,
      }),
    ];
  },
  plan(answers) {
    /** @type {keyof typeof MODELS} */
    const kind = answers.kind ?? "event";
    const repeats = asList(answers.repeats).map(repeated);
    const counts = repeats.length ? "poisson" : "quasipoisson"; // Counts are seldom as even as Poisson's.
    return [
      {
        title: `Predictors of ${answers.outcome}`,
        run: MODELS[kind][repeats.length ? 1 : 0],
        formula: formula(quoted(answers.outcome), [...predictors(answers), ...repeats]),
        family: (kind === "event" && "binomial") || (kind === "count" && counts) || undefined,
        positive: answers.positive,
      },
    ];
  },
};

/**
 * A third value may be an event after which the first cannot happen, such as death of another cause.
 * @param {Keys} answers
 * @param {Column[]} columns
 */
function asksCompeting(answers, columns) {
  const status = columnNamed(columns, answers.status);
  if (!status || status.distinct < 3) return [];
  return [
    ask.oneOf("others", "What do its other values mean?", {
      censored: "Follow-up ended without the event",
      competing: "One means that; the rest are events that rule it out",
    }),
    answers.others === "competing" &&
      ask.value("censored", "Which value of … means no event?", status),
  ];
}

/** @param {Keys} answers */
function withCompetingRisks({ time, status, event, censored, group, ...answers }) {
  const terms = predictors(answers);
  const model = formula(`Surv(${quoted(time)}, ${quoted(status)})`, terms);
  return [
    { title: "Cumulative incidence", run: "cuminc", time, event: status, censored, by: group },
    terms.length > 0 && {
      title: "Predictors of the event",
      run: "crr",
      formula: model,
      failcode: event,
      censored,
    },
  ];
}

/** @type {Question} */
export const predictsSurvival = {
  title: "What predicts survival?",
  gives: "Kaplan-Meier curves, the log-rank test, and hazard ratios from Cox's model",
  asks: (answers, columns) => [
    ...asksFollowUp(answers, columns),
    ...asksCompeting(answers, columns),
    ask.column("group", "Which groups should have a curve each, if any?", ask.grouping(columns), {
      required: false,
    }),
    ...asksPredictors(answers, columns, false),
  ],
  plan(answers, columns) {
    if (answers.others === "competing") return withCompetingRisks(answers);
    const { group } = answers;
    const outcome = followUp(answers, columns);
    const byGroup = formula(outcome, asList(group).map(quoted));
    const terms = predictors(answers);
    return [
      { title: group ? `Survival by ${group}` : "Survival", run: "survfit", formula: byGroup },
      group && {
        title: "Difference between the curves",
        run: "survdiff",
        formula: byGroup,
        figures: [],
        tables: [], // Its sentences say all that they hold.
      },
      terms.length > 0 && {
        title: "Predictors of survival",
        run: "coxph",
        formula: formula(outcome, terms),
      },
    ];
  },
};
