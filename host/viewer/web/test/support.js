// Makes pages with the real command, in a scratch folder, and opens them in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const ROOT = resolve(import.meta.dirname, "../../../..");
export const FOLDER = mkdtempSync(join(tmpdir(), "tickloom-viewer-"));
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** In milliseconds. A test may wait for a mod to compile. */
const PATIENCE = 180_000;

export const { TICKLOOM, CHROMIUM: executablePath, SCREENSHOTS } = process.env;
assert(TICKLOOM && executablePath, "run these tests with scripts/test-viewer");
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });

after(async () => {
  await browser.close();
  rmSync(FOLDER, { recursive: true });
});

/**
 * Runs the command and gives its output. `words` is split at spaces, and `more` is not. A diff must differ.
 * @param {string} words
 * @param {string[]} more
 */
export function tickloom(words, ...more) {
  const all = [...words.split(" "), ...more];
  const reply = spawnSync(String(TICKLOOM), all, { cwd: FOLDER, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(reply.status, all[0] === "diff" ? 1 : 0, reply.stderr);
  return reply.stdout;
}

/**
 * Opens a page that has no network.
 * @param {TestContext} test
 * @param {string} name A file in the scratch folder, perhaps with a fragment.
 * @param {BrowserContextOptions & { before?: () => void }} [options] `before` runs in the page first.
 */
export function open(test, name, options = {}) {
  return visit(test, new URL(name, pathToFileURL(`${FOLDER}/`)), { offline: true, ...options });
}

/**
 * The test fails if the page logs an error, opens a dialog or asks for anything outside its own address.
 * @param {TestContext} test
 * @param {URL} address
 * @param {BrowserContextOptions & { before?: () => void, refusals?: number }} options So many requests are to be refused.
 */
export async function visit(test, address, { before, refusals = 0, ...options }) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 }, ...options });
  page.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error.stack)));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => {
    if (!request.url().startsWith(address.href.split("#")[0])) problems.push(`request: ${request.url()}`);
  });
  test.after(async () => {
    if (SCREENSHOTS && !page.isClosed())
      await page.screenshot({ path: `${SCREENSHOTS}/${test.name.slice(0, 40).replace(/\W+/g, "-")}.png` });
    await page.close();
    assert.equal(problems.length, refusals, problems.join("\n"));
  });
  if (before) await page.addInitScript(before);
  await page.goto(address.href);
  await page.locator("h1, [role=alert]").first().waitFor();
  await settle(page);
  return page;
}

/**
 * Waits until all is drawn.
 * @param {Page} page
 */
export async function settle(page) {
  await page.evaluate(async () => {
    for (
      let calm = 0;
      calm < 3;
      calm = document.querySelector("[aria-busy=true]:not([hidden], [hidden] *)") ? 0 : calm + 1
    ) {
      await new Promise(requestAnimationFrame);
    }
  });
}

/**
 * The texts of a table's rows, by their headings.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<Record<string, string[]>>}
 */
export function rows(page, name) {
  return page.getByRole("region", { name, exact: true }).evaluate((region) => {
    const texts = [...region.querySelectorAll("tr")].map((row) => [...row.cells].map((it) => it.textContent));
    return Object.fromEntries(texts.map(([heading, ...cells]) => [heading, cells]));
  });
}

/**
 * Fails if the page scrolls sideways, or if a control is off screen or has no name.
 * @param {Page} page
 */
export async function assertUsable(page) {
  const { width } = page.viewportSize() ?? assert.fail();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  const faulty = await page.locator("button, input, select, summary").evaluateAll(
    (controls, width) =>
      controls.flatMap((it) => {
        const { left, right } = it.getBoundingClientRect();
        const isInReach = (left >= 0 && right <= width) || it.closest(".scroller");
        return isInReach && (it.ariaLabel || (it.closest("label") ?? it).textContent) ? [] : it.outerHTML;
      }),
    width,
  );
  assert.deepEqual(faulty, []);
}
