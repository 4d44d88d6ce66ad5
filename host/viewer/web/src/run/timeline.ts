// The time slider, the buttons that play, and a lane of phases for each busy entity.

import { button, html, legend, menu, setText } from "../dom";
import { clock } from "../format";
import { lanes } from "./lanes";
import { type Playback, TICKS_PER_SECOND } from "./playback";
import { countWhile } from "./table";

const SPEEDS = [0.1, 0.25, 1, 4, 16, 64, 256];
const MOST_LEGEND_KINDS = 4;
const MOST_LEGEND_ENTRIES = 12;

export function timeline(playback: Playback): HTMLElement {
  const { first, last, divergence } = playback;
  const slider = html("input", { type: "range", min: first, max: last, step: 1, "aria-label": "Tick" });
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  const tickBox = html("input", { type: "number", min: first, max: last, "aria-label": "Go to tick" });
  tickBox.addEventListener("change", () => playback.seek(Math.round(tickBox.valueAsNumber || 0)));
  const play = button("Play", () => playback.toggle(), { class: "play", "aria-keyshortcuts": "K" });
  const time = html("span", { class: "clock" });
  const track = html("div", { class: "track" }, ...lanes(playback));
  const mark = (name: string, tick: number) =>
    track.style.setProperty(name, `${Math.min((tick - first) / (last - first || 1), 1) * 100}%`);
  if (divergence) mark("--parting", divergence.tick);

  playback.listen(() => setText(play, playback.isPlaying ? "Pause" : "Play"));
  playback.onTick(() => {
    slider.value = tickBox.value = String(playback.tick);
    slider.setAttribute("aria-valuetext", `tick ${playback.tick}, ${clock(playback.tick)}`);
    time.textContent = `${clock(playback.tick)} / ${clock(last)}`;
    mark("--now", playback.tick);
  });
  addEventListener("keydown", (event) => onKey(playback, event), { signal: playback.signal });

  const step = (label: string, name: string, action: () => void) =>
    button(label, action, { "aria-label": name, title: name });
  const controls = html(
    "div",
    { class: "controls" },
    play,
    step("«", "Previous phase change", () => toChange(playback, -1)),
    step("‹", "Previous tick", () => playback.seek(playback.tick - 1)),
    step("›", "Next tick", () => playback.seek(playback.tick + 1)),
    step("»", "Next phase change", () => toChange(playback, 1)),
    speedMenu(playback),
    html("label", { class: "tick" }, "tick", tickBox),
    time,
  );
  const kinds = [...playback.phases.kinds].slice(0, MOST_LEGEND_KINDS);
  const legends = kinds.map(([kind, colours]) =>
    legend([...colours].slice(0, MOST_LEGEND_ENTRIES), kinds.length > 1 && kind),
  );
  const phases = html("div", { class: "legend" }, ...legends);
  return html("section", { class: "timeline", "aria-label": "Time" }, controls, slider, track, phases);
}

/** Starts at a speed at which the run takes some seconds, and less than two minutes. */
function speedMenu(playback: Playback): HTMLElement {
  const seconds = (playback.last - playback.first) / TICKS_PER_SECOND;
  playback.speed = SPEEDS.find((speed) => speed >= 1 && seconds / speed < 120) ?? Math.max(...SPEEDS);
  if (seconds < 4) playback.speed = 0.25;
  const names = SPEEDS.map((speed) => `${speed}×`);
  return menu("Speed", names, SPEEDS.indexOf(playback.speed), (place) => {
    playback.speed = SPEEDS[place];
  });
}

function onKey(playback: Playback, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    target.matches("select, [type=number], [type=text], [type=search]")
  )
    return;
  const actions: Record<string, (() => void) | undefined> = {
    k: () => playback.toggle(),
    " ": target.matches("body, canvas, [type=range]") ? () => playback.toggle() : undefined,
    ",": () => playback.seek(playback.tick - 1),
    ".": () => playback.seek(playback.tick + 1),
    p: () => toChange(playback, -1),
    n: () => toChange(playback, 1),
  };
  const action = actions[event.key.toLowerCase()];
  if (action) event.preventDefault();
  action?.();
}

/** Goes to the nearest change of phase on one side of now: the chosen entity's, if it has phases. */
function toChange(playback: Playback, direction: 1 | -1): void {
  const { tick, runs } = playback;
  const ticks = runs.map((run) => {
    const own = run.named.get(playback.chosen)?.changes;
    const changes = own?.length ? own : run.changes;
    const before = countWhile(changes.length, (place) => changes[place].tick < tick + Math.max(direction, 0));
    return changes[direction > 0 ? before : before - 1]?.tick ?? direction * Number.POSITIVE_INFINITY;
  });
  playback.seek(direction > 0 ? Math.min(...ticks) : Math.max(...ticks));
}
