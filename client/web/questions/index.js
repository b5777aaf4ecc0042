// Every guided question, by its heading.

import { oneTest, severalTests } from "./accuracy.js";
import { methodsAgree, readersAgree } from "./agreement.js";
import { beforeAndAfter, describe, groupsDiffer, related } from "./groups.js";
import { predictsOutcome, predictsSurvival } from "./outcomes.js";
import { fromPilot, PLANNING } from "./planning.js";
import { asGood, whichModel } from "./quality.js";
import { withAndWithout } from "./readers.js";

export const QUESTIONS = {
  "Readers and tests": [withAndWithout, oneTest, severalTests],
  "Image quality and agreement": [asGood, whichModel, methodsAgree, readersAgree],
  "Patients and groups": [describe, groupsDiffer, beforeAndAfter],
  "Prediction and survival": [related, predictsOutcome, predictsSurvival],
  Planning: [...PLANNING, fromPilot],
};
