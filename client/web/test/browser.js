// A server of the tests' own on loopback, and a real browser that may go nowhere else.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const EXAMPLES = join(import.meta.dirname, "../../../examples");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const DESKTOP = { width: 1440, height: 900 };
const TABLET = { width: 820, height: 1180 };

function chromiumPath() {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? found.find(existsSync);
}

/** Needs `radstat` and `chromium` on the PATH. */
export async function start() {
  const server = spawn("radstat", ["app", "--no-browser"], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  const launching = chromium.launch({
    executablePath: chromiumPath(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert.ok(url, "radstat app did not start");
  const browser = await launching;
  return {
    url,
    visit: () => visit(browser, url),
    async stop() {
      await browser.close();
      server.kill();
      await once(server, "exit");
    },
  };
}

/** A window with a profile of its own. `faults` collects its errors, and any request to another site. */
async function visit(browser, url) {
  const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: "reduce" });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    const isRefusal = message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isRefusal) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(url)
    )
      faults.push(request.url());
  });
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(url);
  return { page, faults };
}

/**
 * Runs axe's checks on the screen as it stands. With $SCREENSHOTS, a folder, it also saves the
 * screen there at both widths.
 */
export async function checkScreen(page, name) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  for (const [device, size] of Object.entries({ tablet: TABLET, desktop: DESKTOP })) {
    await page.setViewportSize(size);
    const spilling = await page.evaluate(() =>
      [...document.querySelectorAll("html, main, .options, .output, .dialog-body")]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => `too wide: ${part.tagName} ${part.className}`),
    );
    found.push(...spilling);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${device}.png`) });
    }
  }
  assert.deepEqual(found, [], name);
}
