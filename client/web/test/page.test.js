// The tests share one server, and two windows: to open one takes longer than most tests.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { start } from "./browser.js";
import { papers } from "./papers.js";
import { questions } from "./questions.js";
import { working } from "./working.js";

const free = [];
let app;
before(async () => {
  app = await start();
});
after(() => app.stop());

describe("the page", { concurrency: 2 }, () => {
  for (const [name, scenario] of Object.entries({ ...working, ...papers, ...questions })) {
    test(name, async (context) => {
      const { page, faults } = free.pop() ?? (await app.visit());
      await scenario(page).catch((error) => {
        context.diagnostic(faults.join("\n"));
        throw error;
      });
      assert.deepEqual(faults, []);
      await page.unrouteAll();
      await page.reload();
      free.push({ page, faults });
    });
  }
});
