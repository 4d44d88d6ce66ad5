// What the reader has chosen to see of the results.

import { addressed, setAddress } from "../address";
import { seriesColour } from "../colours";
import type { Axis, Group, ResultsData, Summary } from "../data";
import { brief } from "../format";

/** An axis with up to this many values has all its groups compared at once. */
const FEW_VALUES = 6;
const MOST_SERIES = 12;

/** A group to compare with others. */
export interface Series {
  name: string;
  colour: string;
  group: Group;
  summary: Summary | null;
}

export function meanText(summary: Summary | null): string {
  return (summary?.cutOff ? "over " : "") + brief(summary?.mean, 5);
}

export function isNumeric({ values }: Axis): boolean {
  return values.every((value) => value.trim() !== "" && Number.isFinite(Number(value)));
}

export class Choice {
  file: ResultsData;
  measure: string;
  /** The value of each axis, by its key. */
  readonly settings = new Map<string, string>();
  /** The axes along which the chosen file is plotted. With both, it is a heat map. */
  across?: Axis;
  down?: Axis;
  /** The value or time up to which the odds are asked, as typed. */
  limit = "";

  constructor(readonly files: ResultsData[]) {
    const measure = files.map((file) => file.measure).find(Boolean);
    this.file = files[0];
    this.measure = measure ?? this.measures.find((name) => this.varies(name)) ?? this.measures[0] ?? "";
    this.open(files[0]);
    this.followAddress();
  }

  followAddress(): void {
    const address = addressed();
    const measure = address.get("measure") ?? "";
    if (this.measures.includes(measure)) this.measure = measure;
    for (const { key, values } of this.file.axes) {
      const value = address.get(key) ?? "";
      if (values.includes(value)) this.settings.set(key, value);
    }
  }

  writeAddress(): void {
    setAddress([["measure", this.measure], ...this.settings]);
  }

  get measures(): string[] {
    return [...new Set(this.files.flatMap((file) => file.measures))];
  }

  get isTime(): boolean {
    return this.files.some((file) => file.times.includes(this.measure));
  }

  get variedAxes(): Axis[] {
    return this.file.axes.filter((axis) => axis.values.length > 1);
  }

  get group(): Group | undefined {
    return this.slice(this.file, [])[0];
  }

  /** Plots along the file's longest axes, and chooses a group that it has: on a map, the best. */
  open(file: ResultsData): void {
    this.file = file;
    const longest = this.variedAxes.sort((a, b) => b.values.length - a.values.length).slice(0, 2);
    // By name, so that x runs across and z down, as on the game's maps.
    const isMap = longest[1]?.values.length > 2;
    [this.across, this.down] = isMap ? longest.sort((a, b) => a.key.localeCompare(b.key)) : [longest[0]];
    const sound = file.groups.filter((group) => !group.isStranded);
    const first = (isMap ? this.best(sound) : sound[0]) ?? file.groups[0];
    if (first && (this.settings.size < file.axes.length || !this.group)) this.choose(first);
  }

  choose(group: Group): void {
    for (const axis of this.file.axes) this.settings.set(axis.key, value(this.file, group, axis.key));
  }

  summary(file: ResultsData, group: Group, measure = this.measure): Summary | null {
    return group.summaries[file.measures.indexOf(measure)] ?? null;
  }

  /** The groups that have the chosen settings on all axes but these. */
  slice(file: ResultsData, free: (Axis | undefined)[]): Group[] {
    const wanted = file.axes.map(({ key, values }) =>
      free.some((axis) => axis?.key === key) ? null : values.indexOf(this.settings.get(key) ?? values[0]),
    );
    return file.groups.filter(({ places }) => wanted.every((it, axis) => it === null || it === places[axis]));
  }

  /** The shortest axis, if it has few enough values to compare them all; never one that `taken` has. */
  shortAxis(taken?: Axis): Axis | undefined {
    const short = this.variedAxes.filter((axis) => axis !== taken && axis.values.length <= FEW_VALUES);
    const fitting = short.filter((axis) => axis.values.length * this.files.length <= MOST_SERIES);
    return this.down ? undefined : fitting.sort((a, b) => a.values.length - b.values.length)[0];
  }

  /** Tells a group from the others, which differ from it in their file and on `axis`. */
  nameOf(file: ResultsData, group: Group, axis?: Axis): string {
    const setting = axis && value(file, group, axis.key);
    return [this.files.length > 1 && file.name, setting && `${axis.key}=${setting}`]
      .filter(Boolean)
      .join(", ");
  }

  /** The chosen group in each file, and its neighbours on a short axis. */
  compared(): Series[] {
    const axis = this.shortAxis();
    const groups = this.files.flatMap((file) => this.slice(file, [axis]).map((group) => ({ file, group })));
    return groups.map(({ file, group }, place) => ({
      name: this.nameOf(file, group, axis) || describe(file, group) || "all runs",
      colour: seriesColour(place),
      group,
      summary: this.summary(file, group),
    }));
  }

  /** The one that loses fewest runs, and then has the least time or the most of any other measure. */
  private best(groups: Group[]): Group | undefined {
    const ranked = groups.map((group) => {
      const { n = 0, mean = 0 } = this.summary(this.file, group) ?? {};
      return { group, lost: 1 - n / group.runs, cost: this.isTime ? mean : -mean };
    });
    return ranked.sort((a, b) => a.lost - b.lost || a.cost - b.cost)[0]?.group;
  }

  private varies(measure: string): boolean {
    const summaries = this.files.flatMap((file) => file.groups.map((it) => this.summary(file, it, measure)));
    return summaries.some((it) => it && (it.mean !== summaries[0]?.mean || it.ci95?.[0] !== it.ci95?.[1]));
  }
}

/** A group's value of a setting, or "" if its file does not vary that. */
export function value(file: ResultsData, group: Group, key: string): string {
  const axis = file.axes.findIndex((it) => it.key === key);
  return file.axes[axis]?.values[group.places[axis]] ?? "";
}

export function describe(file: ResultsData, group: Group): string {
  return file.axes.map(({ key }) => `${key}=${value(file, group, key)}`).join(", ");
}
