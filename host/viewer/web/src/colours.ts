// Colours for runs, names and weights.

/** Runs A and B. They stay apart for the colour-blind too. */
export const SIDES = ["#4cc2ff", "#ff9d45"];
export const SIDE_NAMES = ["A", "B"];
/** For what is the same in both runs. */
export const SHARED = "#d5dae6";

const DISTINCT =
  "#5aa9ff #ff7a6b #ffd24a #4fdca4 #c792ff #ff8fd0 #5fe0ee #b5e061 #ffab5e #a9b4ff #d9b38c #c8d0dc";
const SERIES = DISTINCT.split(" ");
/** From the lightest weight to the heaviest. */
export const HEAT = ["#3b3f9e", "#a23ba6", "#f0605d", "#fdae4b", "#fcf6a4"];

/** Of many that were tried, these set the phases of the bundled mechanics furthest apart. */
const SALTS = ["h4yyi", "l4yyi"];

/** A number from 0 to 1 that depends on the text alone. */
export function hash(text: string): number {
  let mixed = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    mixed = Math.imul(mixed ^ text.charCodeAt(index), 0x1000193);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

export function seriesColour(place: number): string {
  return SERIES[place % SERIES.length];
}

/** Gives each name a colour of its own, in the order in which they are first asked for. */
export class Palette {
  readonly colours = new Map<string, string>();

  constructor(private readonly first = 0) {}

  of(name: string): string {
    const colour = this.colours.get(name) ?? seriesColour(this.first + this.colours.size);
    this.colours.set(name, colour);
    return colour;
  }
}

/** The phases that have been asked for, by kind of entity. A colour follows from the name, and so is the same on every page. */
export class PhaseColours {
  readonly kinds = new Map<string, Map<string, string>>();

  of(kind: string, phase: string): string {
    const colours = this.kinds.get(kind) ?? new Map<string, string>();
    const colour = colours.get(phase) ?? phaseColour(phase);
    this.kinds.set(kind, colours.set(phase, colour));
    return colour;
  }
}

function phaseColour(phase: string): string {
  const [hue, light] = SALTS.map((salt) => hash(salt + phase));
  return `hsl(${Math.floor(hue * 360)}, 80%, ${Math.floor(55 + light * 27)}%)`;
}
