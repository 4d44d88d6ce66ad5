// The page of a sweep.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { assertUsable, FOLDER, open, PHONE, rows, settle, tickloom } from "./support.js";

/**
 * @param {string} shown
 * @param {number} exact
 */
function assertNear(shown, exact) {
  assert(Math.abs(Number.parseFloat(shown) - exact) <= Math.abs(exact) * 1e-4, `${shown} is not ${exact}`);
}

test("distributions and odds are those of the sweep, on a phone too", async (t) => {
  const { groups } = JSON.parse(
    tickloom("sweep perch --seeds 0..60 --vary dragon.crystals=0,10 -o odds.results --json"),
  );
  tickloom("view odds.results -o odds.html --mermaid odds.mmd");
  const page = await open(t, "odds.html", PHONE);
  assert.equal(await page.getByRole("combobox", { name: "Measure" }).inputValue(), "perch_tick");
  const table = await rows(page, "Statistics");
  for (const [place, crystals] of [0, 10].entries()) {
    const cell = (/** @type {string} */ name) =>
      table[`dragon.crystals=${crystals}`][table[""].indexOf(name)];
    const { mean, p50 } = groups[place].measures.perch_tick;
    assert.equal(cell("runs"), "60");
    assertNear(cell("mean"), mean);
    assertNear(cell("median"), p50);
  }
  assert.equal(await page.getByRole("img", { name: /^Histogram of perch_tick/ }).count(), 2);

  const mermaid = readFileSync(`${FOLDER}/odds.mmd`, "utf8");
  const counts = (/** @type {string} */ text) => text.replaceAll(",", "").match(/(?<=% \()\d+/g);
  const arrows = await page.locator(".graph .odds").allTextContents();
  assert(arrows.length > 4);
  assert.deepEqual(counts(arrows.join(" ")), counts(mermaid));
  assert.equal(
    await page.getByRole("region", { name: "Mermaid", includeHidden: true }).textContent(),
    mermaid,
  );
  await assertUsable(page);
});

test("a grid of positions is a heat map, whose cells pointer and keyboard choose", async (t) => {
  const grid = "--vary player.pos.x=-6..=6:4 --vary player.pos.z=8..=16:4";
  const { groups } = JSON.parse(tickloom(`sweep larva ${grid} -o spots.results --json`));
  tickloom("view spots.results -o spots.html --measure first_blast_tick");
  const page = await open(t, "spots.html");
  const cells = page.getByRole("img", { name: /^Heat map of first_blast_tick/ }).locator("rect[fill]");
  const fills = await cells.evaluateAll((all) => all.map((it) => it.getAttribute("fill")));
  const means = groups.map((/** @type {any} */ group) => group.measures.first_blast_tick.mean);
  assert.equal(fills.length, 12);
  assert.equal(fills[means.indexOf(Math.min(...means))], "rgb(59, 63, 158)");
  assert.equal(fills[means.indexOf(Math.max(...means))], "rgb(252, 246, 164)");

  const assertChosen = async (/** @type {string} */ name, /** @type {number} */ place) => {
    await settle(page);
    const table = await rows(page, "Statistics");
    assertNear(table[name][table[""].indexOf("mean")], means[place]);
  };
  await cells.nth(11).hover();
  await settle(page);
  await cells.nth(11).click();
  await assertChosen("player.pos.x=6, player.pos.z=16", 11);
  await page.getByRole("combobox", { name: "player.pos.z" }).press("ArrowUp");
  await settle(page);
  await page.keyboard.press("ArrowUp");
  await assertChosen("player.pos.x=6, player.pos.z=8", 9);
});

test("runs that lack the measure are counted", async (t) => {
  const { groups } = JSON.parse(tickloom("sweep perch --seeds 0..40 --ticks 1500 -o cut.results --json"));
  const lacking = 40 - groups[0].measures.perch_tick.n;
  assert(lacking > 0);
  tickloom("view cut.results -o cut.html");
  const table = await rows(await open(t, "cut.html"), "Statistics");
  for (const name of ["without it", "at the tick limit"]) {
    assert.equal(table["all runs"][table[""].indexOf(name)], String(lacking));
  }
});

test("a typed time gets its odds, for each of two files of one name", async (t) => {
  const odds = [0, 10].map((crystals) => {
    mkdirSync(`${FOLDER}/${crystals}`);
    const words = `sweep perch --seeds 0..100 --by 2400 --set dragon.crystals=${crystals} --json`;
    const { groups } = JSON.parse(tickloom(`${words} -o ${crystals}/same.results`));
    return Math.round(groups[0].measures.perch_tick.by[0].odds * 100);
  });
  tickloom("view 0/same.results 10/same.results -o same.html");
  const page = await open(t, "same.html");
  await page.getByRole("textbox", { name: "Up to" }).fill("2:00");
  assert.equal(
    await page.getByRole("status").textContent(),
    `Up to 2400 (2:00.00): ${odds[0]}% with same.results (1); ${odds[1]}% with same.results (2).`,
  );
});

test("a map opens on the best place, and a reload keeps the chosen one", async (t) => {
  const grid = "--vary player.pos.x=-6..=6:4 --vary player.pos.z=8..=16:4";
  const { groups } = JSON.parse(tickloom(`sweep larva ${grid} -o best.results --json`));
  tickloom("view best.results -o best.html --measure first_blast_tick");
  const page = await open(t, "best.html");
  const shown = async () => {
    await settle(page);
    const { "": head, ...chosen } = await rows(page, "Statistics");
    return Object.entries(chosen).map(([name, cells]) => ({ name, mean: cells[head.indexOf("mean")] }))[0];
  };
  const means = groups.map((/** @type {any} */ group) => group.measures.first_blast_tick.mean);
  assertNear((await shown()).mean, Math.min(...means));

  const corner = page
    .getByRole("img", { name: /^Heat map/ })
    .locator("rect[fill]")
    .nth(11);
  const { width, height } = (await corner.boundingBox()) ?? assert.fail();
  const position = { x: width - 3, y: height - 3 };
  await corner.hover({ position });
  await settle(page);
  await corner.click({ position });
  await page.reload();
  await page.locator("h1").waitFor();
  assert.equal((await shown()).name, "player.pos.x=6, player.pos.z=16");
});

test("a chart's tip stays on a phone's screen", async (t) => {
  tickloom("sweep larva --vary player.pos.x=-12..=12:6 --vary player.pos.z=-12..=12:6 -o tips.results");
  tickloom("view tips.results -o tips.html");
  const page = await open(t, "tips.html", { viewport: PHONE.viewport });
  const map = page.getByRole("img", { name: /^Heat map/ });
  const { width, height } = (await map.boundingBox()) ?? assert.fail();
  for (const share of [0.25, 0.45, 0.6, 0.75, 0.95]) {
    await map.hover({ position: { x: width * share, y: height / 2 } });
    await settle(page);
    const tip = (await map.locator("[aria-label=tip] > g").boundingBox()) ?? assert.fail();
    assert.ok(tip.x >= 0 && tip.x + tip.width <= PHONE.viewport.width, JSON.stringify(tip));
  }
});
