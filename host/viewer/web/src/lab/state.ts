// What is asked. It lives in the page's address, so that a reload or the back button brings it back.

import type { Question } from "./server";

const SINGLE = ["scenario", "world", "trace", "command", "seed", "seeds", "measure", "anyVersion"] as const;
const MANY = ["set", "mod", "paste", "vary"] as const;

/** Each is written as on the command line. */
export type State = Record<(typeof SINGLE)[number], string> & Record<(typeof MANY)[number], string[]>;

function read(query: URLSearchParams): State {
  const single = SINGLE.map((key) => [key, query.get(key) ?? ""]);
  return Object.fromEntries([...single, ...MANY.map((key) => [key, query.getAll(key)])]);
}

export function split(setting: string): [key: string, value: string] {
  const at = setting.indexOf("=");
  return at < 0 ? [setting, ""] : [setting.slice(0, at), setting.slice(at + 1)];
}

/** The settings with these in place of any that they overlap, as `player.pos` does `player.pos.x`. */
export function withSettings(settings: string[], changes: string[]): string[] {
  const keys = changes.map((change) => split(change)[0]);
  const stays = (old: string) => keys.every((key) => !`${split(old)[0]}.`.startsWith(`${key}.`));
  return [...settings.filter(stays), ...changes.filter((change) => split(change)[1] !== "")];
}

/** What differs in a few words, or "" if the question is another. */
export function difference(old: State, now: State): string {
  if (old.scenario !== now.scenario || old.world !== now.world) return "";
  const words = (state: State) => [
    ...MANY.flatMap((key) => state[key]),
    ...SINGLE.flatMap((key) => (state[key] ? `${key}=${state[key]}` : [])),
  ];
  const only = (one: State, other: State) => words(one).filter((word) => !words(other).includes(word));
  const [had, lacked] = [only(old, now), only(now, old)];
  if (had.length > 0) return `with ${had.join(", ")}`;
  return lacked.length > 0 ? `without ${lacked.join(", ")}` : "";
}

export class Store {
  state = read(new URLSearchParams(location.search));

  constructor(private readonly changed: () => void) {
    addEventListener("popstate", () => {
      const before = JSON.stringify(this.state);
      this.state = read(new URLSearchParams(location.search));
      if (JSON.stringify(this.state) !== before) changed();
    });
  }

  change(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    const pairs = [...SINGLE, ...MANY].flatMap((key) => [this.state[key]].flat().map((it) => [key, it]));
    history.pushState(null, "", `?${new URLSearchParams(pairs.filter(([, value]) => value))}`);
    this.changed();
  }

  /** Begins anew with only these. */
  open(values: Partial<State>): void {
    this.change({ ...read(new URLSearchParams()), ...values });
  }

  /** Keeps the world, the user's own mods, and the settings that are about the world or that the question shows. */
  ask({ scenario, settings }: Question, more: string[] = []): void {
    const { world, paste, anyVersion } = this.state;
    const stays = (key: string) => settings.includes(key) || /^world\.(?!dimension)/.test(key);
    const set = withSettings(
      this.state.set.filter((it) => stays(split(it)[0])),
      more,
    );
    // A bundled mod has a bare id.
    this.open({
      scenario,
      world,
      paste,
      anyVersion,
      set,
      mod: this.state.mod.filter((it) => /[\\/.]/.test(it)),
    });
  }

  /** An empty value takes the setting away. */
  set(key: string, value: string): void {
    this.change({ set: withSettings(this.state.set, [`${key}=${value}`]) });
  }

  setting(key: string): string {
    return split(this.state.set.findLast((it) => split(it)[0] === key) ?? "")[1];
  }
}
