// The page of a run, and of two.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { assertUsable, FOLDER, open, PHONE, rows, settle, tickloom } from "./support.js";

/** @import { Page } from "playwright-core" */

const perch = JSON.parse(tickloom("run perch --trace perch.trace --json"));
tickloom("view perch.trace -o perch.html");

/** @param {Page} page */
const slider = (page) => page.getByRole("slider", { name: "Tick" });
/** @param {Page} page */
const tickOf = async (page) => Number(await slider(page).inputValue());
/**
 * @param {Page} page
 * @param {string} text
 */
const label = (page, text) => page.locator(".labels span:visible").getByText(text, { exact: true });

/**
 * The pixels of the 3D scene, without the text over it.
 * @param {Page} page
 */
async function pixels(page) {
  await settle(page);
  const labels = page.locator(".labels");
  await labels.evaluate((it) => it.toggleAttribute("hidden"));
  const box = (await page.getByRole("application").boundingBox()) ?? assert.fail();
  const picture = await page.screenshot({ clip: { ...box, y: box.y + 50, height: box.height - 60 } });
  await labels.evaluate((it) => it.toggleAttribute("hidden"));
  return picture;
}

/**
 * @param {Page} page
 * @param {number} tick
 */
async function seek(page, tick) {
  await slider(page).fill(String(tick));
  await settle(page);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function assertDrawn(page, name) {
  const before = await pixels(page);
  await page.getByRole("checkbox", { name }).uncheck();
  assert(!before.equals(await pixels(page)), `the layer ${name} draws nothing`);
}

test("a run of perch is under 5 MB", (t) => {
  const { size } = statSync(`${FOLDER}/perch.html`);
  t.diagnostic(`${size} bytes`);
  assert(size < 5e6);
});

test("the slider moves the dragon to where the trace has it", async (t) => {
  const page = await open(t, "perch.html");
  const lines = tickloom("export perch.trace --kind body").trim().split("\n");
  const bodies = lines.map((line) => JSON.parse(line));
  for (const name of ["recent trails", "whole paths"]) await page.getByRole("checkbox", { name }).uncheck();
  const seen = [];
  for (const tick of [100, 300, 100]) {
    await seek(page, tick);
    const body = bodies.find((it) => it.tick === tick && it.entity === "ender_dragon");
    const values = await rows(page, "Values");
    for (const axis of "xyz")
      assert(Math.abs(Number(values[axis]) - body.fields[axis]) < 1e-6, `${axis} in ${tick}`);
    seen.push({ picture: await pixels(page), place: await label(page, "ender_dragon").boundingBox() });
  }
  assert(!seen[0].picture.equals(seen[1].picture) && seen[0].picture.equals(seen[2].picture));
  assert.notDeepEqual(seen[0].place, seen[1].place);
  assert(await label(page, "target").isVisible());
  await assertDrawn(page, "nodes");
});

test("the keyboard reaches every control, and works time and the camera", async (t) => {
  const page = await open(t, "perch.html#tick=0");
  const press = async (/** @type {string} */ key) => {
    await page.keyboard.press(key);
    await settle(page);
    return tickOf(page);
  };
  for (const { tick, to, cause } of perch.phases.filter((/** @type {any} */ it) => it.tick > 0).slice(0, 3)) {
    assert.equal(await press("n"), tick);
    assert.equal(await page.locator(".lane").innerText(), `ender_dragon · ${to} · ${cause}`);
  }
  const tick = await tickOf(page);
  assert.deepEqual([await press("."), await press(","), (await press("p")) < tick], [tick + 1, tick, true]);
  await slider(page).focus();
  assert.deepEqual([await press("End"), await press("Home"), await press("ArrowRight")], [perch.ticks, 0, 1]);
  await page.keyboard.press("Space");
  while ((await tickOf(page)) < 5) await settle(page);
  assert.equal(await press("k"), await press("Shift"));

  await page.getByRole("application").focus();
  const start = await label(page, "player").boundingBox();
  for (const key of ["ArrowLeft", "Shift+ArrowUp", "+"]) {
    await press(key);
    assert.notDeepEqual(await label(page, "player").boundingBox(), start, key);
    await press("0");
    assert.deepEqual(await label(page, "player").boundingBox(), start, key);
  }

  const controls = page.locator(":is(button, input, select, summary):visible");
  await page.evaluate(() =>
    addEventListener("focusin", ({ target }) => /** @type {Element} */ (target).classList.add("reached")),
  );
  for (let left = (await controls.count()) + 10; left > 0; left--) await page.keyboard.press("Tab");
  const missed = controls.and(page.locator(":not(.reached)"));
  assert.deepEqual(await missed.evaluateAll((all) => all.map((it) => it.outerHTML)), []);
});

test("two runs open where diff says that they part, on a phone too", async (t) => {
  tickloom("run perch --mod always-perch --trace modded.trace");
  tickloom("view perch.trace modded.trace -o both.html");
  const { first_divergence: parting } = JSON.parse(tickloom("diff perch.trace modded.trace --json"));
  const page = await open(t, "both.html", PHONE);
  assert(parting.tick > 1);
  assert.equal(await tickOf(page), parting.tick);
  assert.match(await page.locator(".parted").innerText(), /the mod always-perch/);
  await assertUsable(page);
  await page.getByRole("button", { name: "Next tick" }).tap();
  await settle(page);
  assert.equal(await tickOf(page), parting.tick + 1);
  await seek(page, parting.tick + 40);
  const [a, b] = (await rows(page, "Values")).x;
  assert.notEqual(a, b);
  for (const side of "AB") assert(await label(page, `${side}: ender_dragon`).isVisible());
});

test("a farm opens on its answer and its floors, whose density is cut away with them", async (t) => {
  tickloom("run farm --ticks 2000 --trace farm.trace");
  tickloom("view farm.trace -o farm.html");
  const page = await open(t, "farm.html");
  assert.match(await page.locator(".ramp").innerText(), /\d\s+spawns an hour$/);
  assert.match(await page.locator(".verdict").innerText(), /^Yield/);
  const floors = await page
    .locator(".labels span:visible")
    .getByText(/^y \d+:/)
    .allInnerTexts();
  const rates = floors.map((text) => Number(text.replace(/^y \d+|\D/g, "")));
  assert.equal(rates.length, 3);
  assert.ok(Math.max(...rates) < 1.2 * Math.min(...rates), `equal floors look alike: ${floors}`);
  await assertDrawn(page, "spawn density");

  const [cut, density] = [page.getByLabel("Cut-away height"), page.getByLabel("spawn density")];
  await cut.fill("4");
  await density.check();
  const withIt = await pixels(page);
  await density.uncheck();
  assert.ok(withIt.equals(await pixels(page)));
});

test("a phase has one colour on every page", async (t) => {
  tickloom("run one-cycle --trace kill.trace");
  tickloom("view kill.trace -o kill.html");
  const colours = [];
  for (const name of ["perch.html", "kill.html"]) {
    const entry = (await open(t, name))
      .locator(".timeline .legend span")
      .getByText("Landing", { exact: true });
    colours.push(await entry.locator("i").getAttribute("style"));
  }
  assert.equal(colours[0], colours[1]);
});

test("a jump shows the player's box against the landing block", async (t) => {
  tickloom("run 1bm-4.375b --trace jump.trace");
  tickloom("view jump.trace -o jump.html");
  const page = await open(t, "jump.html");
  assert.match(await page.locator(".verdict").innerText(), /^Lands/);
  assert.match(await page.locator(".labels").innerText(), /lands by 0\.0/);
  for (const name of ["landing block", "box at the deciding tick"]) await assertDrawn(page, name);
});

test("a crowd opens at its height, and an event is drawn where it happened", async (t) => {
  tickloom("run larva-waves --trace waves.trace");
  tickloom("view waves.trace -o waves.html");
  const waves = await open(t, "waves.html");
  assert.equal(await waves.locator(".lane").first().innerText(), "every larva · 12 now");

  // The larva swells at whole coordinates, which are a point and name no cell.
  tickloom("run larva --trace one.trace");
  tickloom("view one.trace -o one.html");
  const page = await open(t, "one.html#tick=101");
  await page.getByRole("button", { name: "Above" }).click();
  await settle(page);
  const middle = (/** @type {string} */ text) =>
    label(page, text).evaluate((it) => it.getBoundingClientRect().x + it.clientWidth / 2);
  assert(Math.abs((await middle("swell")) - (await middle("larva"))) < 2);
});

test("each mechanic of a shared world has its lane", async (t) => {
  tickloom("run boss-arena --ticks 400 --trace arena.trace");
  tickloom("view arena.trace -o arena.html");
  const page = await open(t, "arena.html", PHONE);
  const lanes = await page.locator(".track").innerText();
  for (const kind of ["ender_dragon", "every larva"]) assert(lanes.includes(kind), lanes);
  await assertUsable(page);
});

test("a resumed run begins at its save, in the phase that it had", async (t) => {
  tickloom("run larva --ticks 40 --save saved.snapshot");
  tickloom("run larva --world saved.snapshot --trace resumed.trace");
  tickloom("view resumed.trace -o resumed.html");
  const page = await open(t, "resumed.html#tick=0");
  assert.equal(await tickOf(page), 40);
  assert.equal(await page.locator(".lane").innerText(), "larva · Advancing · as saved");
});

test("blocks follow the slider both ways", async (t) => {
  const fill = 'tick = 5\ndo = "fill"\nblock = "gold_block"\nfrom = [1, 64, 3]\nto = [2, 65, 6]';
  writeFileSync(`${FOLDER}/wall.toml`, `${tickloom("scenario show larva")}\n[[events]]\n${fill}`);
  tickloom("run wall.toml --trace wall.trace");
  tickloom("view wall.trace -o wall.html");
  const page = await open(t, "wall.html#tick=3");
  for (const box of await page.locator(".switches input").all()) await box.uncheck();
  const bare = await pixels(page);
  await seek(page, 5);
  assert(!bare.equals(await pixels(page)));
  await seek(page, 4);
  assert(bare.equals(await pixels(page)));
});

test("without WebGL the rest of the page works", async (t) => {
  const before = () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
  const page = await open(t, "perch.html#tick=7", { before });
  assert(await page.getByText("WebGL 2 turned off").isVisible());
  assert("x" in (await rows(page, "Values")));
});

/** Counts what each frame sends to the graphics card and asks it to draw. */
function countWork() {
  const work = { frames: 0, bytes: 0, vertices: 0 };
  /** @type {Record<string, (...values: any[]) => void>} */
  const counters = {
    clear: () => work.frames++,
    bufferData: (_, data) => (work.bytes += data.byteLength),
    drawArrays: (_, __, count) => (work.vertices += count),
    drawElements: (_, count) => (work.vertices += count),
    drawElementsInstanced: (_, count, __, ___, copies) => (work.vertices += count * copies),
  };
  const methods = /** @type {any} */ (WebGL2RenderingContext.prototype);
  for (const [name, count] of Object.entries(counters)) {
    const method = methods[name];
    methods[name] = function (/** @type {any[]} */ ...values) {
      count(...values);
      return method.apply(this, values);
    };
  }
  Object.assign(window, {
    takeWork: () => [{ ...work }, Object.assign(work, { frames: 0, bytes: 0, vertices: 0 })][0],
  });
}

test("a frame of 100,000 ticks takes hardly more work than one of a short run", async (t) => {
  tickloom("run perch --set stop.phase= --ticks 100000 --trace long.trace");
  tickloom("view long.trace -o long.html");
  const measured = [];
  for (const name of ["perch.html", "long.html"]) {
    const page = await open(t, name, { before: countWork });
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const last = Number(await slider(page).getAttribute("max"));
    const frames = 20;
    await page.evaluate("takeWork()");
    await slider(page).evaluate(async (/** @type {HTMLInputElement} */ input, frames) => {
      for (let frame = frames; frame > 0; frame--) {
        input.valueAsNumber = Math.round(Number(input.max) * (0.5 + frame / frames / 2.1));
        input.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
    }, frames);
    const work = await page.evaluate("takeWork()");
    assert.equal(work.frames, frames);
    const { metrics } = await session.send("Performance.getMetrics");
    const metric = (/** @type {string} */ name) => metrics.find((it) => it.name === name)?.value ?? NaN;
    const elements = await page.locator("*").count();
    const milliseconds = ((metric("TaskDuration") * 1000) / frames).toFixed(1);
    t.diagnostic(
      `${last} ticks, ${statSync(`${FOLDER}/${name}`).size} bytes, ${elements} elements; a frame: ${milliseconds} ms of CPU, ${work.vertices / frames} vertices, ${work.bytes / frames} bytes`,
    );
    measured.push({ last, elements, ...work });
    await page.close();
  }
  const [short, long] = measured;
  assert.equal(long.last, 100_000);
  for (const cost of ["bytes", "vertices", "elements"]) assert(long[cost] < 2 * short[cost], cost);
});

test("the address follows the page, and the page the address", async (t) => {
  const page = await open(t, "perch.html#tick=120&entity=player");
  const entity = page.getByRole("combobox", { name: "Entity" });
  assert.deepEqual([await tickOf(page), await entity.inputValue()], [120, "player"]);
  await seek(page, 77);
  await page.waitForURL(/#tick=77&entity=player$/);
  await page.evaluate(() => location.assign("#tick=9&entity=ender_dragon"));
  await page.waitForFunction(() => document.querySelector("[aria-valuetext^='tick 9,']"));
  assert.equal(await entity.inputValue(), "ender_dragon");
});

test("the next phase is the chosen entity's, and Above keeps Follow", async (t) => {
  const { phases } = JSON.parse(tickloom("run boss-arena --trace arena.trace --json"));
  tickloom("view arena.trace -o arena.html");
  const page = await open(t, "arena.html#tick=1&entity=ender_dragon");
  await page.getByRole("button", { name: "Next phase change" }).click();
  await page.getByRole("checkbox", { name: "Follow" }).check();
  await page.getByRole("button", { name: "Above" }).click();
  await settle(page);
  const next = phases.find((/** @type {any} */ it) => it.entity === "ender_dragon" && it.tick > 1);
  assert.equal(await tickOf(page), next.tick);
  assert(await page.getByRole("checkbox", { name: "Follow" }).isChecked());
});

test("a run that has ended is said to have, and is no longer drawn", async (t) => {
  tickloom("run perch --ticks 50 --trace short.trace");
  tickloom("view perch.trace short.trace -o ended.html");
  const page = await open(t, "ended.html#tick=200&entity=ender_dragon");
  assert(await page.getByText("B ended in tick 50.").isVisible());
  assert.equal((await rows(page, "Values")).x[1], "–");
});
