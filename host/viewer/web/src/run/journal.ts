// The phase changes, or the other events, around this tick.

import { button, card, html, labelled, menu, show, swatch } from "../dom";
import { brief } from "../format";
import type { Events, Run } from "./model";
import type { Playback } from "./playback";
import { countWhile } from "./table";

const ROWS = 8;
const ROWS_AHEAD = 2;

/** Things in order of their ticks, told only when they are shown. */
interface Source {
  side: number;
  length: number;
  tickOf: (place: number) => number;
  tell: (place: number) => { entity?: string; title: string; colour?: string; detail: string };
}

export function journal(playback: Playback): HTMLElement | null {
  const sources = new Map<string, Source[]>();
  const add = (name: string, source: Source) => sources.set(name, [...(sources.get(name) ?? []), source]);
  playback.runs.forEach((run, side) => {
    if (run.changes.length > 0) add("phase changes", changes(playback, run, side));
  });
  playback.runs.forEach((run, side) => {
    for (const events of run.events) add(events.title, occurrences(run, side, events));
  });
  const kinds = [...sources.keys()];
  if (kinds.length === 0) return null;

  const list = html("ol", { class: "journal" });
  let [kind, shown] = [kinds[0], ""];
  const draw = () => {
    const { rows, past } = around(sources.get(kind) ?? [], playback.tick);
    const key = `${kind} ${past} ${rows.map((row) => row.id)}`;
    if (key === shown) return;
    shown = key;
    const focused = list.contains(document.activeElement) && document.activeElement?.id;
    const items = rows.map((row, place) => {
      const { entity, title, colour, detail } = row.source.tell(row.place);
      const text = html(
        "span",
        {},
        html("time", {}, String(row.tick)),
        html(
          "span",
          {},
          colour && swatch(colour),
          html("b", {}, playback.sided(row.source.side, title)),
          " ",
          entity,
        ),
        html("small", {}, detail),
      );
      const visit = () => {
        playback.choose(entity ?? playback.chosen);
        playback.seek(row.tick);
      };
      const state = { class: place < past ? "past" : "ahead", "aria-current": place === past - 1 && "true" };
      return html("li", state, button(text, visit, { id: row.id }));
    });
    show(list, items);
    if (focused) document.getElementById(focused)?.focus();
  };
  playback.onTick(draw);
  const chooser = menu("Kind of event", kinds, 0, (place) => {
    kind = kinds[place];
    draw();
  });
  return card("Around this tick", labelled("Show", chooser), list);
}

/** The rows to show, and how many of them have happened. */
function around(sources: Source[], now: number) {
  const near = sources.flatMap((source, number) => {
    const past = countWhile(source.length, (place) => source.tickOf(place) <= now);
    const places = Array.from({ length: 2 * ROWS }, (_, offset) => past - ROWS + offset);
    return places
      .filter((place) => place >= 0 && place < source.length)
      .map((place) => ({ source, place, tick: source.tickOf(place), id: `event-${number}-${place}` }));
  });
  near.sort((a, b) => a.tick - b.tick);
  const past = near.filter((row) => row.tick <= now).length;
  const start = Math.max(Math.min(past + ROWS_AHEAD, near.length) - ROWS, 0);
  return { rows: near.slice(start, start + ROWS), past: past - start };
}

function changes(playback: Playback, { changes }: Run, side: number): Source {
  const tell = (place: number) => {
    const { entity, phase, cause } = changes[place];
    return {
      entity: entity.name,
      title: phase,
      colour: playback.phases.of(entity.kind, phase),
      detail: cause,
    };
  };
  return { side, length: changes.length, tickOf: (place) => changes[place].tick, tell };
}

function occurrences(run: Run, side: number, { kind, table }: Events): Source {
  const tell = (row: number) => {
    const parts = table.fields.slice(1).flatMap((field) => {
      const value = table.value(field, row);
      const text = typeof value === "number" ? brief(value, 6) : value;
      return text ? [table.fields.length > 2 ? `${field} ${text}` : text] : [];
    });
    return { entity: run.entities[table.numbers("")[row]]?.name, title: kind, detail: parts.join(" · ") };
  };
  return { side, length: table.ticks.length, tickOf: (row) => table.ticks[row], tell };
}
