// Each kind of user gets their answer in the lab, from a file or a seed of their own and with no coordinate typed.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { findColour, openLab, structure } from "./lab.js";
import { assertUsable, FOLDER, PHONE, settle, tickloom } from "./support.js";

/** @import { Page } from "playwright-core" */

/** Two single blocks, three apart, over a floor. */
const COURSE = structure([7, 3, 11], (x, y, z) => {
  if (y === 2 && x === 3) return { 3: "lapis_block", 7: "gold_block" }[z];
  return y === 0 ? "stone" : undefined;
});
/** A dark room with two floors. */
const FARM = structure([18, 7, 18], (x, y, z) =>
  y % 3 === 0 || x % 17 === 0 || z % 17 === 0 ? "stone" : undefined,
);
/** @type {Record<string, (colour: number[]) => boolean>} */
const LOOKS = {
  lapis: ([red, green, blue]) => blue > 100 && blue > 1.8 * green && red < green,
  gold: ([red, green, blue]) => red > 140 && green > 110 && red > 3 * blue,
};

/** @param {Page} page */
const answer = (page) => page.getByRole("status", { name: "Answer" });
/** @param {Page} page */
const commandLine = (page) => page.getByRole("note", { name: "Command line" }).innerText();
/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/**
 * Waits for an answer that has these words.
 * @param {Page} page
 * @param {RegExp} words
 */
async function answered(page, words) {
  await answer(page).and(page.locator(":not(.stale)")).filter({ hasText: words }).waitFor();
  await settle(page);
  return answer(page).innerText();
}
/**
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} bytes
 */
async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
/**
 * @param {Page} page
 * @param {string} text
 */
const ask = (page, text) => page.getByRole("navigation").getByRole("button", { name: text }).click();
/**
 * @param {Page} page
 * @param {string} name
 */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

test("a parkour player points at two blocks, and takes a macro that lands", async (t) => {
  const page = await openLab(t);
  await drop(page, "course.nbt", COURSE);
  await ask(page, "Which inputs make this jump?");
  await answered(page, /Point at player.pos/);
  await press(page, "Above");
  const start = await findColour(page, LOOKS.lapis);
  await page.mouse.move(...start);
  await page.getByText("3, 2, 3 · lapis_block · sky light 15, block light 0 · plains").waitFor();
  await page.mouse.click(...start);
  await answered(page, /Point at movement.landing/);
  await page.mouse.click(...(await findColour(page, LOOKS.gold)));
  const found = await answered(page, /^Lands.*The plan, with no turn: /s);
  assert.match(
    await commandLine(page),
    /course.nbt --set "player.pos=3.5,3,3.5" --set "movement.landing=3,2,7"$/,
  );

  await page.reload();
  assert.equal(await answered(page, /The plan/), found);
  const macro = await download(page, "parkour-calculator.json");
  await drop(page, "jump.json", macro);
  await page.getByText(/^tickloom run jump --world course.nbt .*movement.macro=jump.json$/).waitFor();
  assert.equal((await answered(page, /^Lands/)).split("\n")[0], found.split("\n")[0]);
});

test("a farm designer gets a yield, each floor's figure, and a place to wait", async (t) => {
  const page = await openLab(t);
  await drop(page, "farm.nbt", FARM);
  await ask(page, "What does my farm yield?");
  await answered(page, /^Yield: [\d,]+ ± [\d,]+ mobs an hour/);
  for (const y of [1, 4]) await page.getByText(new RegExp(`^y ${y}: [\\d,]+ spawns an hour`)).waitFor();
  assert.match((await download(page, "spawn-proof.csv")).toString(), /^x,y,z/m);
  await answer(page).getByRole("button", { name: "spawning.as_built=true" }).click();
  await page.getByText("--world farm.nbt --set spawning.as_built=true").waitFor();
  await page.goBack();

  await press(page, "Move or turn farm.nbt");
  await press(page, "Turn farm.nbt");
  await page.getByText('--paste "farm.nbt@0,64,0,turn=90"').waitFor();
  await ask(page, "Where do I wait for my farm?");
  await answered(page, /^The best is player.pos=/);
  await press(page, "Go to that run");
  await answered(page, /^Yield/);
});

test("a speedrunner types a seed, gets odds, and sees them painted on the island", async (t) => {
  const page = await openLab(t);
  await page.getByLabel("World seed").fill("Glacier");
  await page.keyboard.press("Enter");
  await ask(page, "Will my one-cycle kill?");
  await page.getByLabel("Seeds").fill("0..20000");
  await page.getByText(/[\d,]+ of 20,000 runs/).waitFor();
  await answer(page)
    .and(page.locator(":not(.stale)"))
    .getByText(/in [\d.]+% of/)
    .waitFor();
  await page.getByRole("button", { name: "Table of runs" }).waitFor();
  await press(page, "Stop");
  await page.getByText("Stopped. This is what had come in.").waitFor();
  assert.match((await download(page, "Table of runs")).toString(), /^seed,ticks,ending,.*killed.*\n0,/);

  await ask(page, "How long until the dragon perches?");
  const first = await answered(page, /The dragon perched at/);
  await page.getByLabel("dragon.crystals").fill("0");
  await answered(page, /with 0 crystals|no crystals/);
  const beside = await page.getByRole("note", { name: "Beside the answer" }).innerText();
  assert.ok(
    beside.startsWith("Before, without dragon.crystals=0") && beside.includes(first.split("\n")[0]),
    beside,
  );

  await press(page, "Odds");
  await page.getByLabel("Seeds").fill("0..5");
  await answered(page, /in 5 runs/);
  await press(page, "Map");
  await press(page, "Odds by place");
  await settle(page);
  const box = (await page.getByRole("application", { name: "The map" }).boundingBox()) ?? assert.fail();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.click(x - 50, y - 50);
  await page.mouse.click(x + 50, y + 50);
  await answered(page, /^Of \d+ settings, perch_tick is earliest at player.pos.x=.* in 5 runs/);
  await page.mouse.click(x + 30, y + 30);
  await answered(page, /The dragon perched at/);
  assert.match(
    await commandLine(page),
    /^tickloom run perch .* --set player.pos.x=\S+ --set player.pos.z=\S+ --seed \d$/,
  );
});

test("a modder saves their source, and sees the new diff", async (t) => {
  tickloom("mod new eager");
  const page = await openLab(t, { words: ["--mod", "eager"] });
  const modded = await answered(page, /The dragon perched/);
  await page.getByText("The runs part in").waitFor();
  const without = await page.getByRole("note", { name: "Beside the answer" }).innerText();
  assert.ok(without.startsWith("Without the mods") && !without.includes(modded.split("\n")[0]), without);

  const source = `${FOLDER}/eager/src/lib.rs`;
  const code = readFileSync(source, "utf8");
  writeFileSync(source, code.replace("self.bound", "self.bond"));
  await answered(page, /did not compile/);
  writeFileSync(source, code.replace("self.bound", "self.bound * odds.bound"));
  await page.getByText("The runs are the same.").waitFor();
});

test("the keyboard alone sets a place, at the width of a phone", async (t) => {
  writeFileSync(`${FOLDER}/course.nbt`, COURSE);
  const page = await openLab(t, { words: ["course.nbt"], ...PHONE });
  /** @param {string} name */
  const tabTo = async (name) => {
    const target = page.getByRole("button", { name });
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
      assert.ok(presses < 60, `Tab does not reach ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await settle(page);
  };
  await tabTo("Does my jump land?");
  await page.keyboard.press("Enter");
  await tabTo("Point at player.pos");
  await page.keyboard.press("Enter");
  await page.getByText(/--set "player.pos=\d\.5,\d,\d+\.5"/).waitFor();
  await settle(page);
  await assertUsable(page);
});

test("text from files stays text, and a bad file leaves the lab as it was", async (t) => {
  const [name, markup] = ["<img src=x onerror=alert(1)>.toml", "<img src=x onerror=alert(2)>"];
  const scene =
    'plugins = ["movement"]\nsettings.movement.plan = "sj(12)"\n[world]\nplayers = [{ pos = [0, 64, 0] }]\nlayers = [{ block = "stone", from = 63, to = 63 }]';
  writeFileSync(`${FOLDER}/${name}`, `description = "${markup}"\n${scene}\nnote = "${markup}"`);
  const page = await openLab(t, { words: [name], refusals: 1 });
  await page.getByRole("navigation").getByRole("button", { name: markup }).waitFor();
  const before = await answered(page, /\w/);
  await drop(page, "<b>farm.litematic", Buffer.from("no schematic"));
  await page
    .getByRole("alert")
    .getByText(/^<b>farm.litematic: /)
    .waitFor();
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await answer(page).innerText(), before);
});
