// The phases over the whole run: a lane for each busy entity, and one for each crowd.

import { html, onWidth, show, swatch } from "../dom";
import type { Entity } from "./model";
import type { Playback } from "./playback";

/** For one run, and for two. */
const MOST_LANES = [4, 6];
/** The last pixels are the last tick's, so that a phase which ends the run shows. */
const LAST_PIXELS = 4;

interface Lane {
  side: number;
  kind: string;
  isCrowd: boolean;
  entities: () => Entity[];
  /** Changes whenever the entities do. */
  name: () => string;
}

/** A kind's own lane follows the chosen entity, if that is of the kind. */
export function lanes(playback: Playback): HTMLElement[] {
  const { runs } = playback;
  const find = (name: string) => runs.map((run) => run.named.get(name)).find((it) => it?.changes.length);
  const kinds = new Map<string, string[]>();
  for (const entity of playback.names.map(find)) {
    if (!entity) continue;
    if (!kinds.has(entity.kind)) kinds.set(entity.kind, []);
    kinds.get(entity.kind)?.push(entity.name);
  }
  const all = [...kinds].flatMap(([kind, names]) => {
    const one = () => (find(playback.chosen)?.kind === kind ? playback.chosen : names[0]);
    return (names.length > 1 ? [true, false] : [false]).flatMap((isCrowd) =>
      runs.map(
        (run, side): Lane => ({
          side,
          kind,
          isCrowd,
          name: isCrowd ? () => `every ${kind}` : one,
          entities: () => (isCrowd ? names : [one()]).flatMap((it) => run.named.get(it) ?? []),
        }),
      ),
    );
  });
  // Where there is no room for all, each kind's first lane goes before any kind's second.
  const isFirst = (lane: Lane) => lane.isCrowd || kinds.get(lane.kind)?.length === 1;
  const kept = all
    .toSorted((a, b) => Number(isFirst(b)) - Number(isFirst(a)))
    .slice(0, MOST_LANES[runs.length - 1]);
  return all.filter((lane) => kept.includes(lane)).map((lane) => draw(playback, lane));
}

function draw(playback: Playback, lane: Lane): HTMLElement {
  const [canvas, caption] = [html("canvas"), html("span")];
  const element = html(
    "div",
    { class: lane.isCrowd ? "lane crowd" : "lane" },
    caption,
    html("div", {}, canvas),
  );
  const tickAt = ({ offsetX }: MouseEvent) =>
    Math.round(playback.first + (offsetX / canvas.clientWidth) * (playback.last - playback.first));
  let [drawn, entities] = ["", [] as Entity[]];
  const repaint = () => {
    [drawn, entities] = [lane.name(), lane.entities()];
    paint(canvas, playback, lane, entities);
  };
  const changeAt = (tick: number) =>
    !lane.isCrowd && tick < entities[0]?.end ? entities[0].phaseAt(tick) : undefined;
  onWidth(element, repaint);
  playback.onTick(() => {
    if (drawn !== lane.name()) repaint();
    const change = changeAt(playback.tick);
    const phase = change ? [" · ", html("b", {}, change.phase), change.cause && ` · ${change.cause}`] : [];
    const count = lane.isCrowd ? ` · ${entities.filter((it) => it.isThere(playback.tick)).length} now` : "";
    const key = playback.isColouredByKind && swatch(playback.kinds.of(lane.kind));
    show(caption, [key, playback.sided(lane.side, drawn), count, ...phase]);
  });
  canvas.addEventListener("click", (event) => playback.seek(tickAt(event)));
  canvas.addEventListener("pointermove", (event) => {
    const change = changeAt(tickAt(event));
    canvas.title = change ? `${change.phase} from tick ${change.tick}: ${change.cause}` : "";
  });
  return element;
}

/** Stacks, for each pixel's tick, how many of the entities are in each phase. */
function paint(
  canvas: HTMLCanvasElement,
  playback: Playback,
  { side, kind }: Lane,
  entities: Entity[],
): void {
  const { first, last } = playback;
  const { lastTick } = playback.data.runs[side];
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  const pixel = (tick: number) =>
    tick > last ? width : Math.ceil(((tick - first) / (last - first || 1)) * (width - LAST_PIXELS));
  const counts = new Map<string, Int32Array>();
  for (const { changes, end } of entities) {
    changes.forEach(({ tick, phase }, place) => {
      const row = counts.get(phase) ?? new Int32Array(width);
      counts.set(phase, row);
      const until = pixel(Math.min(changes[place + 1]?.tick ?? end, lastTick + 1));
      for (let x = pixel(tick); x < until; x++) row[x]++;
    });
  }
  const totals = Array.from({ length: width }, (_, x) =>
    [...counts.values()].reduce((sum, row) => sum + row[x], 0),
  );
  const unit = height / Math.max(...totals, 1);
  for (const [phase, row] of counts) {
    context.fillStyle = playback.phases.of(kind, phase);
    row.forEach((count, x) => {
      if (count > 0) context.fillRect(x, height - totals[x] * unit, 1, count * unit);
      totals[x] -= count;
    });
  }
}
