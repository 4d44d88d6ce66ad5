// A flat colour for each block, by the words in its name.

import { Color } from "three";
import { hash } from "../colours";
import table from "./block-colours.json";

/** The first pattern that fits counts. */
const COLOURS = table.map(([pattern, colour]) => [new RegExp(pattern), colour] as const);

export function blockColour(name: string): Color {
  const known = COLOURS.find(([pattern]) => pattern.test(name));
  return known ? new Color(known[1]) : new Color().setHSL(hash(name), 0.3, 0.52);
}

export function isSeeThrough(name: string): boolean {
  return /^water$|glass|^ice$|barrier|iron_bars|cobweb/.test(name);
}
