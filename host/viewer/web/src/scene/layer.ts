import type { Sketch } from "./sketch";

/** Something in the scene that can be switched off. */
export interface Layer {
  name: string;
  sketches: Sketch[];
  /** Says what its colours mean. */
  key?: HTMLElement;
  startsHidden?: boolean;
  /** Draws it for the present time, with the picture cut away above a height. */
  update?: (cut: number) => void;
}
