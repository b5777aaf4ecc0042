// All the tests share one server and one browser, and each has a new profile.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { start } from "./browser.js";
import { papers } from "./papers.js";
import { questions } from "./questions.js";
import { working } from "./working.js";

let app;
before(async () => {
  app = await start();
});
after(() => app.stop());

describe("the page", { concurrency: 2 }, () => {
  for (const [name, scenario] of Object.entries({ ...papers, ...questions, ...working })) {
    test(name, async (context) => {
      const { page, faults } = await app.visit();
      context.after(() => page.context().close());
      await scenario(page).catch((error) => {
        context.diagnostic(faults.join("\n"));
        throw error;
      });
      assert.deepEqual(faults, []);
    });
  }
});
