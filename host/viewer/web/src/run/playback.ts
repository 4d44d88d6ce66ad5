// What the parts of a run's page share: the runs, the time and the chosen entity.

import { addressed, setAddress } from "../address";
import { Palette, PhaseColours, SHARED, SIDE_NAMES, SIDES } from "../colours";
import type { Divergence, RunsData } from "../data";
import { type Entity, Run } from "./model";

export const TICKS_PER_SECOND = 20;
/** In milliseconds. Browsers refuse an address that changes many times a second. */
const ADDRESS_DELAY = 150;

export class Playback {
  readonly runs: Run[];
  readonly first: number;
  readonly last: number;
  readonly divergence: Divergence | null;
  /** The entities' names, the most interesting first. */
  readonly names: string[];
  readonly phases = new PhaseColours();
  readonly kinds: Palette;
  /** Where several kinds of entity have phases, the scene tells the kinds apart instead. */
  readonly isColouredByKind: boolean;
  /** In ticks, with a fraction while playing. */
  time: number;
  chosen: string;
  /** Times the game's own speed. */
  speed = 1;
  isPlaying = false;
  private readonly life = new AbortController();
  /** Fires when it is closed. */
  readonly signal = this.life.signal;
  private readonly listeners: (() => void)[] = [];
  private frame = 0;
  private lastFrame = 0;

  constructor(readonly data: RunsData) {
    this.runs = data.runs.map((run) => new Run(run));
    this.first = Math.min(...data.runs.map((run) => run.firstTick));
    this.last = Math.max(...data.runs.map((run) => run.lastTick));
    this.divergence = data.comparison?.divergence ?? null;
    const ranked = this.runs.flatMap((run) => run.entities).map(({ name, interest }) => ({ name, interest }));
    this.names = [...new Set(ranked.sort((a, b) => b.interest - a.interest).map(({ name }) => name))];

    for (const { kind, phases } of data.runs.flatMap((run) => run.graphs)) {
      for (const { name } of phases) this.phases.of(kind, name);
    }
    const [palette, another] = this.phases.kinds.values();
    this.isColouredByKind = another !== undefined && !this.isPair;
    this.kinds = new Palette(another ? 0 : palette?.size);
    this.time = this.within(this.divergence?.tick ?? this.runs[0].tellingTick);
    const present = this.names.find((name) => this.runs[0].named.get(name)?.isThere(this.time));
    this.chosen = this.divergence?.entity ?? present ?? this.names[0] ?? "";
    this.followAddress();
    addEventListener("hashchange", () => this.followAddress(), { signal: this.signal });
    let timer = 0;
    this.signal.addEventListener("abort", () => clearTimeout(timer));
    this.onTick(() => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.writeAddress(), ADDRESS_DELAY);
    });
  }

  get tick(): number {
    return Math.floor(this.time);
  }

  get isPair(): boolean {
    return this.runs.length > 1;
  }

  /** A name with its run's letter, where there are two. */
  sided(side: number, name: string): string {
    return this.isPair ? `${SIDE_NAMES[side]}: ${name}` : name;
  }

  /** By run once two have parted, or else by phase, or else by kind. */
  colourOf(side: number, entity: Entity, tick: number): string {
    if (this.isPair) return this.divergence && tick >= this.divergence.tick ? SIDES[side] : SHARED;
    const change = !this.isColouredByKind && entity.phaseAt(tick);
    return change ? this.phases.of(entity.kind, change.phase) : this.kinds.of(entity.kind);
  }

  /** Calls `listener` in the first frame, and in each in which something has changed. */
  listen(listener: () => void): void {
    this.listeners.push(listener);
    this.refresh();
  }

  /** As `listen`, but only when the tick or the chosen entity has changed. */
  onTick(listener: () => void): void {
    let shown = "";
    this.listen(() => {
      const now = `${this.tick} ${this.chosen}`;
      if (now !== shown) listener();
      shown = now;
    });
  }

  seek(tick: number): void {
    this.time = this.within(tick);
    this.isPlaying = false;
    this.refresh();
  }

  choose(name: string): void {
    this.chosen = name;
    this.refresh();
  }

  toggle(): void {
    this.isPlaying = !this.isPlaying;
    // A pause between two ticks would leave the scene ahead of the fields.
    this.time = this.tick;
    if (this.isPlaying && this.time >= this.last) this.time = this.first;
    this.lastFrame = performance.now();
    this.refresh();
  }

  close(): void {
    this.life.abort();
    cancelAnimationFrame(this.frame);
  }

  refresh(): void {
    this.frame ||= requestAnimationFrame(() => this.advance());
  }

  private followAddress(): void {
    const [tick, entity] = ["tick", "entity"].map((key) => addressed().get(key) ?? "");
    if (/^\d+$/.test(tick)) this.seek(Number(tick));
    if (this.names.includes(entity)) this.choose(entity);
  }

  private writeAddress(): void {
    setAddress([
      ["tick", String(this.tick)],
      ["entity", this.chosen],
    ]);
  }

  private advance(): void {
    this.frame = 0;
    if (this.isPlaying) {
      // A tab that was hidden goes on where it was.
      const seconds = Math.min((performance.now() - this.lastFrame) / 1000, 0.5);
      this.lastFrame = performance.now();
      this.time = this.within(this.time + seconds * TICKS_PER_SECOND * this.speed);
      this.isPlaying = this.time < this.last;
      this.refresh();
    }
    for (const listener of this.listeners) listener();
  }

  private within(tick: number): number {
    return Math.min(Math.max(tick, this.first), this.last);
  }
}
