// The page of one run, or of two.

import { SIDE_NAMES, SIDES } from "../colours";
import type { RunsData } from "../data";
import {
  button,
  type Child,
  card,
  column,
  html,
  legend,
  row,
  scroller,
  sentence,
  table,
  warnings,
} from "../dom";
import { brief, clock, counted } from "../format";
import { graphCard, graphFigure } from "../graph";
import { Blocks } from "../scene/blocks";
import { apology, Picture } from "../scene/picture";
import { sights } from "../scene/places";
import { RunLayers } from "../scene/run-layers";
import { opening, paragraphs } from "../text";
import { inspector } from "./inspector";
import { journal } from "./journal";
import { overTime } from "./over-time";
import { Playback } from "./playback";
import { timeline } from "./timeline";

const MOST_MEASURES = 1000;

export function runPage(data: RunsData, mermaid: string | null): Child[] {
  const playback = new Playback(data);
  const { runs } = data;
  const title = [...new Set(runs.map((run) => run.scenario))].join(" and ");
  document.title = `${title} · Tickloom`;
  const outlines = runs.map((run, side): [string, string] => {
    const length = `${counted(run.lastTick, "tick")} (${clock(run.lastTick)})`;
    return [playback.sided(side, `${run.name} · ${length} · ${run.plugins.join(", ")}`), SIDES[side]];
  });
  const subtitle = playback.isPair ? legend(outlines) : html("p", {}, outlines[0][0]);
  const { picture, layers } = sceneView(playback);
  const hasEntities = playback.names.length > 0;
  const figures = runs.flatMap((run, side) =>
    run.graphs.map((graph) => graphFigure(graph, playback.isPair ? SIDE_NAMES[side] : "", playback.phases)),
  );
  const stage = html(
    "div",
    { class: playback.isPair ? "stage pair" : "stage" },
    html("div", { class: "screen" }, picture, timeline(playback)),
    html("aside", {}, layers, hasEntities && inspector(playback)),
  );
  const problems = warnings(
    runs.flatMap((run, side) => run.warnings.map((text) => playback.sided(side, text))),
  );
  const notes = runs.flatMap((run, side) => [heading(playback, side), ...run.notes.map(sentence)]);
  const graphs = mermaid && graphCard(html("div", { class: "figures" }, ...figures), mermaid);
  return [
    html(
      "div",
      { class: "first" },
      html("header", {}, html("h1", {}, title), subtitle),
      problems,
      !playback.isPair && html("div", { class: "verdict" }, ...opening(runs[0].lines).map(sentence)),
      parting(playback),
      stage,
    ),
    row(
      column(answer(playback), journal(playback), graphs && measures(playback)),
      column(hasEntities && overTime(playback), graphs || measures(playback)),
    ),
    card("About", html("div", {}, ...notes), keys()),
  ];
}

function sceneView(playback: Playback): { picture: HTMLElement; layers: Child } {
  const picture = Picture.create();
  if (!picture) return { picture: apology(), layers: null };
  picture.camera.aim(sights(playback));
  const controls = [...new Blocks(picture, playback).controls, new RunLayers(picture, playback).switches];
  const layers = html("section", { class: "layers", "aria-label": "Layers" }, ...controls);
  return { picture: picture.element, layers };
}

function heading(playback: Playback, side: number): Child {
  return playback.isPair && html("h3", {}, playback.sided(side, playback.runs[side].data.name));
}

export function parting(playback: Playback): Child {
  const { comparison } = playback.data;
  if (!comparison) return null;
  const setup = comparison.setup.length > 0 && sentence(`In their set-up, ${comparison.setup.join("; ")}.`);
  if (!comparison.divergence)
    return html("div", { class: "parted" }, html("b", {}, "The runs are the same."), setup);
  const { tick, entity, field, values, causes } = comparison.divergence;
  const [a, b] = values.map((value) => html("code", {}, value ?? "nothing"));
  const where = button(`tick ${tick} (${clock(tick)})`, () => playback.seek(tick));
  const what = [
    " at ",
    html("code", {}, field),
    entity && ` of ${entity}`,
    ": A has ",
    a,
    ", B has ",
    b,
    ".",
  ];
  const first = html("p", {}, html("b", {}, "The runs part in "), where, ...what);
  return html("div", { class: "parted" }, first, ...causes.map(sentence), setup);
}

function answer(playback: Playback): Child {
  const parts = playback.data.runs.flatMap(({ lines }, side) => {
    const text = paragraphs(lines);
    return text.length > 0 ? [heading(playback, side), scroller("Answer", html("div", {}, ...text))] : [];
  });
  return parts.length > 0 && card("Answer", ...parts);
}

export function measures({ data: { runs }, isPair }: Playback): Child {
  const sides = runs.map((run) => new Map(Object.entries(run.measures)));
  const names = [...new Set(sides.flatMap((side) => [...side.keys()]))];
  names.sort((a, b) => Number(a.includes(".")) - Number(b.includes(".")));
  const rows = names
    .slice(0, MOST_MEASURES)
    .map((name) => [name, ...sides.map((side) => brief(side.get(name), 9))]);
  if (names.length > MOST_MEASURES) rows.push([`and ${names.length - MOST_MEASURES} more`]);
  return (
    rows.length > 0 && card("Measures", scroller("Measures", table(isPair ? ["", ...SIDE_NAMES] : [], rows)))
  );
}

function keys(): HTMLElement {
  const rows = [
    ["Drag, in the scene", "Turn; with Shift or two fingers, move"],
    ["Space or K", "Play or pause"],
    [", and .", "A tick back or on"],
    ["P and N", "The previous or next phase change"],
    ["Arrows, in the scene", "Turn; with Shift, move"],
    ["+, − and 0, in the scene", "Zoom in, out, and back to the start"],
  ];
  return html("details", {}, html("summary", {}, "Keys"), table([], rows));
}
