// The phase graph with measured odds.

import { graphlib, layout } from "@dagrejs/dagre";
import type { PhaseColours } from "./colours";
import type { PhaseGraph } from "./data";
import { type Child, card, html, scroller, svg } from "./dom";
import { percent, shortened } from "./format";

interface Point {
  x: number;
  y: number;
}

const LETTER_WIDTH = 7.6;
const NODE_HEIGHT = 44;

/** `source` names the run or the group, where there are several. */
export function graphFigure(graph: PhaseGraph, source: string, colours: PhaseColours): HTMLElement {
  const drawing = new graphlib.Graph().setGraph({
    ranksep: 30,
    nodesep: 28,
    edgesep: 14,
    marginx: 8,
    marginy: 8,
  });
  const names = graph.phases.map((phase) => shortened(phase.name, 28));
  const labels = graph.arrows.map(({ odds, count }) => `${percent(odds)} (${count.toLocaleString("en")})`);
  if (graph.arrows.some(({ from }) => from === null)) drawing.setNode("null", { width: 12, height: 12 });
  names.forEach((name, place) => {
    drawing.setNode(String(place), {
      width: Math.max(name.length, 14) * LETTER_WIDTH + 20,
      height: NODE_HEIGHT,
    });
  });
  graph.arrows.forEach(({ from, to }, place) => {
    drawing.setEdge(String(from), String(to), {
      width: labels[place].length * 6.6,
      height: 16,
      labelpos: "c",
    });
  });
  layout(drawing);

  const edges = graph.arrows.map(({ from, to }) => drawing.edge(String(from), String(to)));
  const arrows = edges.map(({ points }, place) => arrow(points, graph.arrows[place].odds));
  const odds = edges.map(({ x, y }, place) => svg("text", { x, y: y + 4, class: "odds" }, labels[place]));
  const nodes = graph.phases.map(({ name, share }, place) => {
    const { x, y, width } = drawing.node(String(place));
    const colour = colours.of(graph.kind, name);
    const box = { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 8 };
    return svg(
      "g",
      { transform: `translate(${x} ${y})` },
      svg("title", {}, name),
      svg("rect", { ...box, stroke: colour, fill: colour }),
      svg("text", { y: -3, class: "name" }, names[place]),
      svg("text", { y: 13, class: "share" }, `${percent(share)} of the time`),
    );
  });
  const start = drawing.node("null");
  const { width, height } = drawing.graph();
  const caption = [graph.kind, source].filter(Boolean).join(" in ");
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, class: "graph" },
    ...arrows,
    ...odds,
    ...nodes,
    start && svg("circle", { cx: start.x, cy: start.y, r: 6 }),
  );
  picture.style.minWidth = `${width * 0.7}px`;
  const leftOut = graph.leftOut > 0 && `, without ${graph.leftOut} rare phases and changes`;
  return html(
    "figure",
    {},
    html("figcaption", {}, caption, leftOut),
    scroller(`Phases of ${caption}`, picture),
  );
}

/** A smooth line past the points, with a head at the last. */
function arrow(points: Point[], odds: number): SVGElement {
  const [before, tip] = points.slice(-2);
  const bends = points.slice(1, -1).map(({ x, y }, place) => {
    const next = points[place + 2];
    return next === tip
      ? `Q${x} ${y} ${tip.x} ${tip.y}`
      : `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const line = `M${points[0].x} ${points[0].y}${bends.join("")}L${tip.x} ${tip.y}`;
  return svg(
    "g",
    { class: "arrow" },
    svg("path", { d: line, fill: "none", "stroke-width": 1 + odds * 1.5 }),
    svg("path", { d: "M0 0L-9 4V-4Z", transform: `translate(${tip.x} ${tip.y}) rotate(${angle})` }),
  );
}

export function graphCard(figures: Child, mermaid: string): HTMLElement {
  return card(
    "Phase graph",
    html(
      "p",
      { class: "hint" },
      "Each arrow has its share of the ways out of a phase, and how often it was taken.",
    ),
    figures,
    html("details", {}, html("summary", {}, "As Mermaid"), scroller("Mermaid", html("pre", {}, mermaid))),
  );
}
