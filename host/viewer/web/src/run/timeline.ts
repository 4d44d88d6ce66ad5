// The time slider, the buttons that play, and a lane of phases for each busy entity.

import { button, html, legend, menu, onWidth } from "../dom";
import { clock } from "../format";
import type { Entity } from "./model";
import { type Playback, TICKS_PER_SECOND } from "./playback";
import { countWhile } from "./table";

const SPEEDS = [0.1, 0.25, 1, 4, 16, 64, 256];
const MOST_LANES = 4;
const MOST_LEGEND_ENTRIES = 24;

export function timeline(playback: Playback): HTMLElement {
  const { first, last, divergence } = playback;
  const slider = html("input", { type: "range", min: first, max: last, step: 1, "aria-label": "Tick" });
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  const tickBox = html("input", { type: "number", min: first, max: last, "aria-label": "Go to tick" });
  tickBox.addEventListener("change", () => playback.seek(Math.round(tickBox.valueAsNumber || 0)));
  const play = button("Play", () => playback.toggle(), { class: "play", "aria-keyshortcuts": "K" });
  const time = html("span", { class: "clock" });
  const now = line(playback, "now");
  const parting = divergence && line(playback, "parting");
  parting?.moveTo(divergence?.tick ?? 0);

  playback.listen(() => {
    play.textContent = playback.isPlaying ? "Pause" : "Play";
  });
  playback.onTick(() => {
    slider.value = tickBox.value = String(playback.tick);
    slider.setAttribute("aria-valuetext", `tick ${playback.tick}, ${clock(playback.tick)}`);
    time.textContent = `${clock(playback.tick)} / ${clock(last)}`;
    now.moveTo(playback.tick);
  });
  addEventListener("keydown", (event) => onKey(playback, event));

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
  const track = html("div", { class: "track" }, ...lanes(playback), parting?.element, now.element);
  const phases = legend([...playback.phases.colours].slice(0, MOST_LEGEND_ENTRIES));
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

function line({ first, last }: Playback, name: string) {
  const element = html("div", { class: `line ${name}` });
  const moveTo = (tick: number) => {
    element.style.left = `${Math.min((tick - first) / (last - first || 1), 1) * 100}%`;
  };
  return { element, moveTo };
}

function onKey(playback: Playback, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select, [type=number]")) return;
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

/** Goes to the nearest change of phase on one side of now, or else to that end of the run. */
function toChange(playback: Playback, direction: 1 | -1): void {
  const { tick, runs } = playback;
  const ticks = runs.map(({ changes }) => {
    const before = countWhile(changes.length, (place) => changes[place].tick < tick + Math.max(direction, 0));
    return changes[direction > 0 ? before : before - 1]?.tick ?? direction * Number.POSITIVE_INFINITY;
  });
  playback.seek(direction > 0 ? Math.min(...ticks) : Math.max(...ticks));
}

/** The first lane follows the chosen entity; the others show one of each further kind. */
function lanes(playback: Playback): HTMLElement[] {
  const find = (name: string) =>
    playback.runs.map((run) => run.named.get(name)).find((it) => it?.changes.length);
  const leaders = new Map<string, string>();
  for (const entity of playback.names.map(find)) {
    if (entity && !leaders.has(entity.kind)) leaders.set(entity.kind, entity.name);
  }
  return [...leaders].slice(0, MOST_LANES / playback.runs.length).flatMap(([kind, leader]) => {
    const name = () => (find(playback.chosen)?.kind === kind ? playback.chosen : leader);
    return playback.runs.map((_, side) => lane(playback, side, name));
  });
}

function lane(playback: Playback, side: number, name: () => string): HTMLElement {
  const [canvas, caption] = [html("canvas", { height: 1 }), html("span")];
  const element = html("div", { class: "lane" }, caption, canvas);
  const entity = () => playback.runs[side].named.get(name());
  const tickAt = ({ offsetX }: MouseEvent) =>
    Math.round(playback.first + (offsetX / canvas.clientWidth) * (playback.last - playback.first));
  let drawn = "";
  const draw = () => {
    drawn = name();
    paint(canvas, playback, playback.runs[side].data.lastTick, entity());
  };
  onWidth(element, draw);
  playback.onTick(() => {
    if (drawn !== name()) draw();
    const change = entity()?.phaseAt(playback.tick);
    const phase = change ? [" · ", html("b", {}, change.phase), change.cause && ` · ${change.cause}`] : [];
    caption.replaceChildren(playback.sided(side, name()), ...phase);
  });
  canvas.addEventListener("click", (event) => playback.seek(tickAt(event)));
  canvas.addEventListener("pointermove", (event) => {
    const change = entity()?.phaseAt(tickAt(event));
    canvas.title = change ? `${change.phase} from tick ${change.tick}: ${change.cause}` : "";
  });
  return element;
}

function paint(canvas: HTMLCanvasElement, playback: Playback, lastTick: number, entity?: Entity): void {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context || !entity) return;
  const { first, last } = playback;
  for (let x = 0; x < canvas.width; x++) {
    // The last pixels are the last tick's, so that a phase which ends the run shows.
    const tick = Math.min(first + (x / (canvas.width - 4)) * (last - first), last);
    const change = tick < entity.end && tick <= lastTick && entity.phaseAt(tick);
    if (!change) continue;
    context.fillStyle = playback.phases.of(change.phase);
    context.fillRect(x, 0, 1, 1);
  }
}
