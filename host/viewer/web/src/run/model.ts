// A run's entities and events, to be asked about any tick.

import type { RunData, Vec3 } from "../data";
import { countWhile, Table, type Value } from "./table";

export interface PhaseChange {
  tick: number;
  entity: Entity;
  phase: string;
  cause: string;
}

export interface Events {
  kind: string;
  /** The kind, and what part of the events there is if not all. */
  title: string;
  namesCells: boolean;
  /** The field with the empty name has the entity's place. */
  table: Table;
}

export interface Pose {
  position: Vec3;
  width: number;
  height: number;
  yaw: number;
}

export class Entity {
  readonly name: string;
  readonly kind: string;
  readonly body: Table;
  readonly states: Table[];
  readonly changes: PhaseChange[] = [];
  /** The first tick without it. */
  readonly end: number;

  constructor(
    data: RunData["entities"][number],
    private readonly run: RunData,
  ) {
    this.name = data.name;
    this.kind = data.name.replace(/#\d+$/, "");
    this.body = new Table(data.body, run.words);
    this.states = data.states.map((state) => new Table(state, run.words));
    this.end = data.removed === null ? Number.POSITIVE_INFINITY : data.removed + 1;
  }

  isThere(tick: number): boolean {
    return tick >= this.body.ticks[0] && tick < Math.min(this.end, this.run.lastTick + 1);
  }

  /** Between two ticks it glides. */
  poseAt(time: number): Pose | null {
    if (!this.isThere(time)) return null;
    const row = this.body.rowAt(time);
    const here = this.body.position(row);
    if (!here) return null;
    const next = this.body.position(row + 1) ?? here;
    const arrives = this.body.ticks[row + 1] ?? Number.POSITIVE_INFINITY;
    const leaves = Math.max(this.body.ticks[row], arrives - this.run.stride);
    const part = time > leaves ? (time - leaves) / (arrives - leaves) : 0;
    const number = (field: string) => this.body.numbers(field)[row] || 0;
    return {
      position: here.map((start, axis) => start + (next[axis] - start) * part) as Vec3,
      width: number("width"),
      height: number("height"),
      yaw: number("yaw"),
    };
  }

  phaseAt(tick: number): PhaseChange | undefined {
    return this.changes[countWhile(this.changes.length, (place) => this.changes[place].tick <= tick) - 1];
  }

  /** The places that its states name, such as a target. */
  markersAt(tick: number): { name: string; position: Vec3 }[] {
    return this.states.flatMap((state) =>
      state.fields.flatMap((field) => {
        const position = field.endsWith("_x") && state.position(state.rowAt(tick), field.slice(0, -1));
        return position ? [{ name: field.slice(0, -2), position }] : [];
      }),
    );
  }

  valuesAt(tick: number): Map<string, Value> {
    const tables = this.isThere(tick) ? [this.body, ...this.states] : [];
    return new Map(
      tables.flatMap((it) => it.fields.map((field) => [field, it.value(field, it.rowAt(tick))])),
    );
  }

  /** Greater for an entity that does more. */
  get interest(): number {
    const rows = this.states.reduce((sum, state) => sum + state.ticks.length, this.body.ticks.length);
    const size = this.kind === "player" ? 4 : this.body.numbers("width").at(-1) || 0;
    return rows * (this.changes.length > 0 ? 1000 : 1) * (1 + size);
  }
}

export class Run {
  readonly entities: Entity[];
  readonly named: Map<string, Entity>;
  readonly changes: PhaseChange[];
  readonly events: Events[];

  constructor(readonly data: RunData) {
    this.entities = data.entities.map((entity) => new Entity(entity, data));
    this.named = new Map(this.entities.map((entity) => [entity.name, entity]));
    this.events = data.events.map(({ kind, every, namesCells, table }) => {
      const title = every > 1 ? `${kind} (1 in ${every} shown)` : kind;
      return { kind, title, namesCells, table: new Table(table, data.words) };
    });
    const phases = new Table(data.phases, data.words);
    this.changes = Array.from(phases.ticks, (tick, row) => {
      const [phase, cause] = ["to", "cause"].map((field) => String(phases.value(field, row) ?? ""));
      return { tick, entity: this.entities[phases.numbers("entity")[row]], phase, cause };
    });
    this.changes.forEach((change, row) => {
      const { entity } = change;
      const saved = entity.changes.length === 0 && phases.value("from", row);
      if (saved)
        entity.changes.push({ tick: data.firstTick, entity, phase: String(saved), cause: "as saved" });
      entity.changes.push(change);
    });
  }

  /** The last tick, unless most entities are gone by then; else the last with the most. */
  get tellingTick(): number {
    const last = this.data.lastTick;
    const steps = this.entities.flatMap(({ body, end }) => [
      { tick: body.ticks[0] ?? end, step: 1 },
      { tick: end, step: -1 },
    ]);
    let [count, most, busiest] = [0, 0, last];
    for (const { tick, step } of steps
      .filter((it) => it.tick <= last)
      .sort((a, b) => a.tick - b.tick || a.step - b.step)) {
      if (step < 0 && count === most) busiest = tick - 1;
      count += step;
      most = Math.max(most, count);
    }
    return count < most / 2 ? busiest : last;
  }
}
