// Prints how long results take to follow a changed option, for benchmarks/page.py.

import { join } from "node:path";
import { EXAMPLES, start } from "./browser.js";
import { goTo, openTable, settled } from "./user.js";

const CHANGES = [
  ["reference", "unaided"],
  ["fixed", "readers"],
  ["cov", "delong"],
  ["rating", "score"],
  ["fixed", "none"],
  ["reference", "with_ai"],
  ["cov", "jackknife"],
  ["rating", "rating"],
  ["method", "dbm"],
];

/** In the page: the seconds from the change to the frame with the tables, and with the figure. */
async function timeChange([name, value]) {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (isThere) => {
    while (!isThere()) await frame();
    await frame();
    return (performance.now() - began) / 1000;
  };
  const earlier = document.querySelector(".prose");
  const menu = document.querySelector(`select[data-key="${name}"]`);
  const began = performance.now();
  menu.value = value;
  menu.dispatchEvent(new Event("change"));
  const tables = await until(() => ![earlier, null].includes(document.querySelector(".prose")));
  return { tables, figure: await until(() => document.querySelector(".frame img")) };
}

const app = await start();
const { page } = await app.visit();
await openTable(page, join(EXAMPLES, "reader_study.csv"));
await goTo(page, "New analysis");
await page.locator('[data-run="mrmc"]').click();
await settled(page);
const times = [];
for (const change of CHANGES) times.push(await page.evaluate(timeChange, change));
console.log(JSON.stringify(times));
await app.stop();
