// What there is to open.

import { button, type Child, card, html, labelled, row, sentence } from "../dom";
import type { Opened, Start } from "./server";
import { fileName } from "./settings";
import type { Store } from "./state";

export function home(start: Start, store: Store, open: (file: Opened) => void): Child[] {
  const mod = start.first.mod;
  const entry = (name: string, detail: string, action: () => void) =>
    button(html("span", {}, html("b", {}, name), html("small", {}, detail)), action);
  const list = (entries: HTMLElement[]) => html("div", { class: "entries" }, ...entries);
  const saves = start.saves.map(({ path, name, version, played }) => {
    const detail = [version, new Date(played * 1000).toLocaleString(), fileName(path)].join(" · ");
    return entry(name, detail, () => open({ path, kind: "save" }));
  });
  const files = start.files.map((file) => entry(fileName(file.path), file.kind, () => open(file)));
  const examples = start.examples.map(({ scenario, text }) =>
    entry(fileName(scenario), text, () => store.open({ scenario, mod })),
  );
  const seed = html("input", { type: "text", required: true, placeholder: "a number, or text" });
  const ofSeed = html("form", { class: "buttons" }, labelled("World seed", seed), html("button", {}, "Open"));
  ofSeed.addEventListener("submit", (event) => {
    event.preventDefault();
    store.open({ set: [`world.seed=${seed.value.trim()}`], mod });
  });
  const none =
    "No saves were found in the usual launchers' folders. Drop a zip of yours here, or start the lab with `tickloom lab FOLDER`.";
  return [
    row(
      card(
        "Your world",
        html(
          "p",
          {},
          "Drop a schematic, a zip of a save, a snapshot, a trace or a macro anywhere on this page.",
        ),
        ofSeed,
        files.length > 0 && list(files),
        saves.length > 0 ? list(saves) : sentence(none),
      ),
      card("Or try one of these", list(examples)),
    ),
  ];
}
