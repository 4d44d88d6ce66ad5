// The data that the Rust side writes into the page.

export type Vec3 = [number, number, number];

export type Page = { mermaid: string | null } & ({ runs: RunsData } | { results: ResultsData[] });

export interface RunsData {
  area: Area;
  runs: RunData[];
  comparison: { divergence: Divergence | null; setup: string[] } | null;
}

export interface Area {
  focus: [Vec3, Vec3];
  cells: Box;
}

/** Both corners are in it. */
export interface Box {
  min: Vec3;
  max: Vec3;
}

export interface Divergence {
  tick: number;
  entity: string | null;
  field: string;
  values: (string | null)[];
  causes: string[];
}

export interface RunData {
  name: string;
  scenario: string;
  warnings: string[];
  graphs: PhaseGraph[];
  notes: string[];
  plugins: string[];
  lines: string[];
  measures: Record<string, number>;
  firstTick: number;
  lastTick: number;
  stride: number;
  words: string[];
  entities: { name: string; removed: number | null; body: TableData; states: TableData[] }[];
  phases: TableData;
  /** A table holds one event in `every`. */
  events: { kind: string; every: number; namesCells: boolean; table: TableData }[];
  overlays: Overlay[];
  /** The lab loads its blocks apart. */
  blocks: BlocksData | null;
}

export interface TableData {
  ticks: number[];
  columns: { name: string; scale: number; steps: (number | null)[]; words: (number | null)[] }[];
}

export interface Overlay {
  plugin: string;
  name: string;
  shapes: Shape[];
}

export interface Shape {
  figure: "Point" | "Line" | "Box";
  a: Vec3;
  b: Vec3;
  label: string;
  weight: number | null;
}

export interface BlocksData {
  palette: { name: string; boxes: number[][] | null }[];
  stretches: number[];
  changes: [tick: number, cell: number, before: number, after: number][];
}

export interface PhaseGraph {
  kind: string;
  phases: { name: string; share: number }[];
  arrows: { from: number | null; to: number; count: number; odds: number }[];
  leftOut: number;
}

export interface ResultsData {
  name: string;
  warnings: string[];
  measures: string[];
  measure: string | null;
  times: string[];
  flags: string[];
  scenario: string;
  notes: string[];
  seeds: [string, string];
  axes: Axis[];
  groups: Group[];
  graphs: PhaseGraph[];
}

export interface Axis {
  key: string;
  values: string[];
}

export interface Group {
  places: number[];
  runs: number;
  failed: number;
  atLimit: number;
  limit: number | null;
  isStranded: boolean;
  summaries: (Summary | null)[];
  graphs: PhaseGraph[];
}

export interface Summary {
  n: number;
  /** The runs that the tick limit cut off before a time came. With any, the mean is a lower bound. */
  cutOff: number;
  mean: number;
  ci95: [number, number] | null;
  p50: number | null;
  distribution?: Distribution;
}

export interface Distribution {
  percentiles: number[];
  extremes: [value: number, seed: string][];
  start: number;
  width: number;
  counts: number[];
}

/** Unpacks the page's data. */
export async function load(data: HTMLElement): Promise<Page> {
  const text = atob(data.textContent);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
