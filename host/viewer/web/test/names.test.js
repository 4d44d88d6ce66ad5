// Names from plugins, worlds and scenarios stay text.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { FOLDER, open, ROOT, tickloom } from "./support.js";

const MARKUP = "</script><img src=x onerror=alert(1)><!--";
const FILE = "<img src=x>";
/** Each is as long as the larva's own word, so it can take that word's place in the plugin. */
const WORDS = { Advancing: '"]<img/a>', "a player is close": "<img src=x alt=1>" };

const plugin = readFileSync(`${ROOT}/host/bundled/plugins/larva.wasm`, "latin1");
const renamed = Object.entries(WORDS).reduce((text, [from, to]) => text.replaceAll(from, to), plugin);
writeFileSync(`${FOLDER}/renamed.wasm`, renamed, "latin1");
writeFileSync(
  `${FOLDER}/${FILE}.toml`,
  tickloom("scenario show larva")
    .replace('["larva"]', '["renamed.wasm"]')
    .replace("One larva", MARKUP)
    .replace("[world]", `[world]\nnote = "${MARKUP}"`),
);

for (const { subject, words, texts } of [
  { subject: "a run", words: "run --trace", texts: Object.values(WORDS) },
  { subject: "results", words: "sweep --seeds 0..2 --out", texts: [WORDS.Advancing] },
]) {
  test(`in the page and the Mermaid text of ${subject}`, async (t) => {
    tickloom(words, `${FILE}${subject}`, `${FILE}.toml`);
    tickloom("view -o names.html --mermaid names.mmd", `${FILE}${subject}`);
    const page = await open(t, "names.html");
    const text = await page.locator("main").innerText();
    for (const name of [MARKUP, `${FILE}.toml`, `${FILE}${subject}`, ...texts])
      assert(text.includes(name), name);
    assert.equal(await page.title(), `${FILE}.toml · Tickloom`);
    assert.equal(await page.locator("img").count(), 0);
    const mermaid = readFileSync(`${FOLDER}/names.mmd`, "utf8");
    assert(mermaid.includes("#34;#93;#60;img#47;a#62;") && !mermaid.includes("<img"), mermaid);
  });
}

test("a damaged page says so", async (t) => {
  tickloom("run larva --trace whole.trace");
  tickloom("view whole.trace -o whole.html");
  const whole = readFileSync(`${FOLDER}/whole.html`, "utf8");
  writeFileSync(`${FOLDER}/damaged.html`, whole.replace(/(?<=gzip">.{100}).{40}/, ""));
  const page = await open(t, "damaged.html", { before: () => Object.assign(console, { error() {} }) });
  assert.match(await page.getByRole("alert").innerText(), /cannot be shown.*Copy the file again/);
});
