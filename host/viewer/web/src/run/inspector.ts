// The chosen entity's values at this tick.

import { SIDE_NAMES } from "../colours";
import { html, labelled, menu, scroller, show, table } from "../dom";
import type { Playback } from "./playback";

const MOST_CHOICES = 500;

export function inspector(playback: Playback): HTMLElement {
  const names = playback.names.slice(0, MOST_CHOICES);
  const chooser = menu("Entity", names, 0, (place) => playback.choose(names[place]));
  const values = html("div", { class: "values" });
  playback.onTick(() => {
    const { chosen, tick, runs } = playback;
    if (!names.includes(chosen)) chooser.add(html("option", {}, names[names.push(chosen) - 1]));
    chooser.selectedIndex = names.indexOf(chosen);
    const sides = runs.map((run) => run.named.get(chosen)?.valuesAt(tick));
    const fields = new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]));
    const rows = [...fields].map((field) => {
      const texts = sides.map((side) => String(side?.get(field) ?? "–"));
      return [
        field,
        ...texts.map((text) => html(new Set(texts).size > 1 ? "mark" : "span", { title: text }, text)),
      ];
    });
    const head = playback.isPair ? ["", ...SIDE_NAMES] : [];
    const endings = runs.map(
      ({ data: { lastTick } }, side) =>
        tick > lastTick && html("p", { class: "hint" }, `${SIDE_NAMES[side]} ended in tick ${lastTick}.`),
    );
    show(values, [
      ...endings,
      rows.length > 0 ? table(head, rows) : html("p", { class: "hint" }, "Not there in this tick."),
    ]);
  });
  return html("section", { class: "inspector" }, labelled("Entity", chooser), scroller("Values", values));
}
