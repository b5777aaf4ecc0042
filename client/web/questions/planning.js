// Planning a study.

import * as ask from "./asking.js";
import { asksOfReads, reads } from "./readers.js";

/** @import { Field, Question } from "../types.js" */

const POWER = ask.number("power", "With what power?", {
  default: 0.8,
  help: "The chance of finding it, if it is there.",
});

/** @type {Record<string, {title: string, asks: Field[]}>} By analysis. */
const AIMS = {
  sample_size_accuracy: {
    title: "To estimate a test's sensitivity and specificity",
    asks: [
      ask.number("sensitivity", "What sensitivity do you expect?", { help: "Such as 0.9." }),
      ask.number("specificity", "What specificity do you expect?"),
      ask.number("prevalence", "What share of the patients will have the disease?"),
      ask.number("precision", "How precise must the estimates be?", {
        help: "0.05 is 5 points either way.",
      }),
    ],
  },
  power_t_test: {
    title: "To compare a measurement between two groups",
    asks: [
      ask.number("delta", "What is the smallest difference that matters?"),
      ask.number("sd", "What is the standard deviation within a group?"),
      POWER,
    ],
  },
  power_prop_test: {
    title: "To compare a proportion between two groups",
    asks: [
      ask.number("p1", "What proportion do you expect in the first group?", {
        help: "Such as 0.7.",
      }),
      ask.number("p2", "And in the second?"),
      POWER,
    ],
  },
  power_cor_test: {
    title: "To show a correlation",
    asks: [ask.number("r", "What correlation do you expect?", { help: "Such as 0.4." }), POWER],
  },
};

/** @type {Question} */
const howManyPatients = {
  title: "How many patients do I need?",
  gives: "The sample size for accuracy, a difference or a correlation",
  needsNoTable: true,
  asks: (answers) => [
    ask.oneOf(
      "run",
      "What is the study's aim?",
      Object.fromEntries(Object.entries(AIMS).map(([run, aim]) => [run, aim.title])),
    ),
    ...(AIMS[answers.run]?.asks ?? []),
  ],
  plan: (answers) => [{ title: "Sample size", ...answers }],
};

/** @type {Question} */
const enoughReaders = {
  title: "Will my readers and cases be enough?",
  gives: "The power of a reader study, by simulating it",
  needsNoTable: true,
  asks: () => [
    ask.number("standard", "What ROC area do you expect with the usual way of reading?", {
      help: "Such as 0.8.",
    }),
    ask.number("auc", "And with the new way?"),
    ask.number("n_readers", "How many readers?", { kind: "whole" }),
    ask.number("n_diseased", "How many cases with the disease?", { kind: "whole" }),
    ask.number("n_healthy", "How many without it?", { kind: "whole" }),
  ],
  plan: ({ standard, auc, ...sizes }) => [
    { title: "Power of the reader study", run: "simulate_mrmc", auc: [standard, auc], ...sizes },
  ],
};

/** @type {Question} */
export const fromPilot = {
  title: "How many readers and cases, going by my pilot?",
  gives: "The sizes that reach the power, from the pilot's own variation",
  asks: (answers, columns) => [
    ...asksOfReads(answers, columns),
    ask.number("effect", "What difference in ROC area do you want to detect?", {
      help: "Such as 0.05.",
    }),
    POWER,
  ],
  plan: (answers, columns) => [
    {
      title: "Size of the reader study",
      run: "power_mrmc",
      ...reads(answers, columns),
      effect: answers.effect,
      power: answers.power,
    },
  ],
};

/** Those that need no file. */
export const PLANNING = [howManyPatients, enoughReaders];
