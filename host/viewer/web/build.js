// Builds dist/, which the Rust crate embeds. With --check, fails if dist/ is stale instead.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

process.chdir(import.meta.dirname);

const { outputFiles, metafile } = await build({
  entryPoints: [
    { in: "src/main.ts", out: "viewer" },
    { in: "src/style.css", out: "viewer" },
  ],
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  metafile: true,
  write: false,
});

/** The licence of every package that has code in the bundle, as a comment. Like texts stand once. */
function notices() {
  const used = Object.entries(metafile.outputs["dist/viewer.js"].inputs).filter(([, it]) => it.bytesInOutput);
  const folders = used.flatMap(([path]) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const folder of [...new Set(folders)].sort()) {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} has no licence file`);
    const text = readFileSync(`${folder}/${licence}`, "utf8").replaceAll("\r", "").trim();
    users.set(text, [...(users.get(text) ?? []), folder.replace(/.*node_modules\//, "")]);
  }
  const texts = [...users].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}`);
  return `/*! Tickloom's viewer. It includes these libraries.\n\n${texts.join("\n\n")}\n*/\n`;
}

mkdirSync("dist", { recursive: true });
for (const { path, text } of outputFiles) {
  const whole = path.endsWith(".js") ? notices() + text : text;
  if (/<\/(script|style)|<!--|\r/i.test(whole)) throw new Error(`${path} cannot stand inside a page`);
  if (!process.argv.includes("--check")) {
    writeFileSync(path, whole);
  } else if (readFileSync(path, "utf8") !== whole) {
    console.error(`${path} is stale; run \`npm run build\` in host/viewer/web and commit the result`);
    process.exitCode = 1;
  }
}
