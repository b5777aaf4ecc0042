// Every guided question, by its heading.

import { oneTest, severalTests } from "./accuracy.js";
import { methodsAgree, readersAgree } from "./agreement.js";
import { reliableFeatures, repeatable } from "./biomarkers.js";
import { beforeAndAfter, describe, groupsDiffer, related } from "./groups.js";
import { predictsOutcome, predictsSurvival } from "./outcomes.js";
import { fromPilot, PLANNING } from "./planning.js";
import { predictionModel } from "./prediction.js";
import { asGood, whichModel } from "./quality.js";
import { findLesions, withAndWithout } from "./readers.js";

export const QUESTIONS = {
  "Readers and images": [withAndWithout, findLesions, asGood],
  "Tests and measurements": [oneTest, severalTests, related],
  "Agreement and repeatability": [methodsAgree, readersAgree, repeatable, reliableFeatures],
  "Prediction and survival": [predictsOutcome, predictsSurvival, predictionModel],
  "Patients and groups": [describe, groupsDiffer, beforeAndAfter],
  Planning: [...PLANNING, fromPilot, whichModel],
};
