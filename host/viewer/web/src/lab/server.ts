// What the lab's server sends, and how to ask it. The page's own address holds the token, so paths are relative.

import type { BlocksData, Box, ResultsData, RunsData, Vec3 } from "../data";

export interface Start {
  saves: { path: string; name: string; version: string; played: number }[];
  files: Opened[];
  examples: { scenario: string; text: string }[];
  /** What the command line named. */
  first: { world: string; scenario: string; mod: string[] };
  hasProjects: boolean;
}

export interface Opened {
  path: string;
  kind: "save" | "schematic" | "snapshot" | "trace" | "plugin" | "scenario" | "text";
}

export interface Offer {
  name: string;
  dimensions: string[];
  questions: Question[];
}

export interface Question {
  scenario: string;
  text: string;
  settings: string[];
  fileSetting: string | null;
}

export interface SceneData {
  id: string;
  /** Scenes on one ground differ only in what their runs built. */
  ground: string;
  dimension: string;
  heights: [number, number];
  focus: Vec3;
  reach: number;
}

export type Place = "position" | "cell" | "block" | "box";

export interface Field {
  key: string;
  type: "flag" | "int" | "ticks" | "float" | "text" | "numbers" | "seed" | "file";
  help: string;
  min: number | null;
  max: number | null;
  choices: string[];
  place: Place | null;
  /** What holds unless the reader types something. */
  usual: string;
  isMain: boolean;
}

export interface FormData {
  command: Command;
  commandLine: string;
  fields: Field[];
  mods: { name: string; help: string }[];
  documents: { name: string; ending: string; help: string }[];
  measures: string[];
  canSearch: boolean;
}

export type Command = "run" | "sweep" | "search";
export type Block = { line: string } | { table: string[][] };

/** One run among many. */
export interface Typical {
  set: string[];
  seed: string;
}

export interface Spot extends Typical {
  position: Vec3;
  mean: number;
}

export interface Odds {
  /** Names the results for a download. */
  id: number;
  page: { results: ResultsData[]; mermaid: string | null };
  measure: string;
  spots: Spot[];
}

export interface Messages {
  offer: Offer;
  scene: SceneData;
  form: FormData;
  /** A setting without which there is no answer. */
  needs: string;
  answer: Block[];
  withoutMods: Block[];
  progress: [done: number, planned: number];
  odds: Odds;
  typical: Typical;
  runs: { scene: SceneData | null; data: RunsData };
  error: string;
  done: null;
}

export type Message = { [K in keyof Messages]: { kind: K; body: Messages[K] } }[keyof Messages];

export interface TileData {
  cells: Box;
  blocks: BlocksData;
}

export interface CellData {
  block: string | null;
  biome: string | null;
  light: [sky: number, block: number] | null;
}

/** A refusal becomes an error with the server's words. */
export async function call(path: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, options).catch((error) => {
    if (options.signal?.aborted) throw error;
    throw new Error(
      "The lab does not answer. Start `tickloom lab` again, and open the address that it prints.",
    );
  });
  if (!response.ok) throw new Error((await response.text()) || `The lab refused (${response.status}).`);
  return response;
}

export function post(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** The values of a response that has one on each line, as they come. */
export async function* values<T>(response: Response): AsyncGenerator<T> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
    const [end, ...rest] = part.value.split("\n");
    const lines = [begun + end, ...rest];
    begun = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
