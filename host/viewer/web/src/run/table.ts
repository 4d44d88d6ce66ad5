// Values over time, unpacked a column at a time.

import type { TableData, Vec3 } from "../data";

export type Value = number | string | null;

/** How many of `length` things in order pass a test that the first ones pass and the rest fail. */
export function countWhile(length: number, passes: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function sums(steps: (number | null)[], length: number, scale: number): Float64Array {
  let sum = 0;
  return new Float64Array(length).map((_, row) => {
    const step = steps[row] ?? Number.NaN;
    sum += step || 0;
    return Number.isNaN(step) ? step : sum / scale;
  });
}

export class Table {
  readonly ticks: Float64Array;
  readonly fields: string[];
  private readonly unpacked = new Map<string, Float64Array>();

  constructor(
    private readonly data: TableData,
    private readonly words: string[],
  ) {
    this.ticks = sums(data.ticks, data.ticks.length, 1);
    this.fields = data.columns.map((column) => column.name);
  }

  /** The last row up to a tick, or -1. */
  rowAt(tick: number): number {
    return countWhile(this.ticks.length, (row) => this.ticks[row] <= tick) - 1;
  }

  hasNumbers(field: string): boolean {
    return this.data.columns[this.fields.indexOf(field)]?.steps.length > 0;
  }

  /** NaN stands where there is no number. */
  numbers(field: string): Float64Array {
    let numbers = this.unpacked.get(field);
    if (!numbers) {
      const column = this.data.columns[this.fields.indexOf(field)];
      numbers = sums(column?.steps ?? [], this.ticks.length, column?.scale ?? 1);
      this.unpacked.set(field, numbers);
    }
    return numbers;
  }

  value(field: string, row: number): Value {
    const word = this.data.columns[this.fields.indexOf(field)]?.words[row] ?? null;
    const number = this.numbers(field)[row] ?? Number.NaN;
    return word === null ? (Number.isNaN(number) ? null : number) : this.words[word];
  }

  /** The place in the fields `x`, `y` and `z`, each after a prefix. */
  position(row: number, prefix = ""): Vec3 | null {
    const place = (axis: string) => this.numbers(prefix + axis)[row];
    const position: Vec3 = [place("x"), place("y"), place("z")];
    return position.every(Number.isFinite) ? position : null;
  }
}
