// Starts the lab, makes a user's files, and looks at the picture as a user would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";
import { FOLDER, settle, TICKLOOM, visit } from "./support.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

/** @type {import("node:child_process").ChildProcess[]} */
const labs = [];
after(() => {
  for (const lab of labs) lab.kill("SIGINT");
});

/**
 * @param {TestContext} test
 * @param {BrowserContextOptions & { words?: string[], refusals?: number }} [options]
 */
export async function openLab(test, { words = [], ...options } = {}) {
  // Where the command's own tests have built the SDK already.
  const env = { ...process.env, CARGO_TARGET_DIR: join(dirname(String(TICKLOOM)), "mod-builds") };
  const lab = spawn(String(TICKLOOM), ["lab", "--no-open", ...words], {
    cwd: FOLDER,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  labs.push(lab);
  const [line] = await once(lab.stdout, "data");
  return visit(test, new URL(/http\S+/.exec(line)?.[0] ?? assert.fail(line)), options);
}

/**
 * A file as a structure block of 1.21.11 saves it.
 * @param {number[]} size
 * @param {(x: number, y: number, z: number) => string | undefined} blockAt
 */
export function structure(size, blockAt) {
  /** @type {string[]} */
  const palette = [];
  const blocks = [];
  for (let index = 0; index < size[0] * size[1] * size[2]; index++) {
    const [x, y, z] = [
      index % size[0],
      Math.floor(index / size[0]) % size[1],
      Math.floor(index / size[0] / size[1]),
    ];
    const name = `minecraft:${blockAt(x, y, z) ?? "air"}`;
    if (!palette.includes(name)) palette.push(name);
    blocks.push({ pos: [x, y, z], state: palette.indexOf(name) });
  }
  const [, root] = nbt({ DataVersion: 4671, size, palette: palette.map((Name) => ({ Name })), blocks });
  return gzipSync(Buffer.concat([Buffer.from([10, 0, 0]), root]));
}

/**
 * A tag's kind and payload.
 * @param {unknown} value
 * @returns {[number, Buffer]}
 */
function nbt(value) {
  if (typeof value === "number") return [3, Buffer.from(new Int32Array([value]).buffer).reverse()];
  if (typeof value === "string")
    return [8, Buffer.concat([Buffer.from([0, value.length]), Buffer.from(value)])];
  if (Array.isArray(value)) {
    const items = value.map(nbt);
    return [
      9,
      Buffer.concat([Buffer.from([items[0][0]]), nbt(items.length)[1], ...items.map((item) => item[1])]),
    ];
  }
  const tags = Object.entries(Object(value)).flatMap(([name, inner]) => {
    const [kind, payload] = nbt(inner);
    return [Buffer.from([kind]), nbt(name)[1], payload];
  });
  return [10, Buffer.concat([...tags, Buffer.from([0])])];
}

/**
 * The middle of all in the scene that has a colour.
 * @param {Page} page
 * @param {(colour: number[]) => boolean} isIt
 * @returns {Promise<[number, number]>}
 */
export async function findColour(page, isIt) {
  await settle(page);
  const clip = (await page.getByRole("application", { name: "The scene" }).boundingBox()) ?? assert.fail();
  const png = await page.screenshot({ clip });
  const [width, text] = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      return [image.width, String(context?.getImageData(0, 0, image.width, image.height).data)];
    },
    [...png],
  );
  const channels = String(text).split(",").map(Number);
  const found = Array.from({ length: channels.length / 4 }, (_, pixel) => pixel).filter((pixel) =>
    isIt(channels.slice(pixel * 4, pixel * 4 + 3)),
  );
  assert.ok(found.length > 0, "nothing in the scene has that colour");
  const median = (/** @type {number[]} */ numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
  return [
    clip.x + median(found.map((it) => it % Number(width))),
    clip.y + median(found.map((it) => Math.floor(it / Number(width)))),
  ];
}
