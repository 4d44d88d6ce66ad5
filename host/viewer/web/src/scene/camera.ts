// The camera, moved by pointer, touch and keys.

import { Box3, PerspectiveCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Vec3 } from "../data";

/** In degrees. The flat one has next to no perspective, so that edges can be compared. */
const FIELD_OF_VIEW = { usual: 30, flat: 3 };
const TURN = Math.PI / 18;
const ZOOM = 1.25;
/** The angle down from overhead at the start. */
const SLANT = 1.1;
/** The sights take this part of the screen, with so many blocks to spare. */
const FILLED = 0.9;
const MARGIN = 0.7;

/** Where an arrow key, plus or minus points: each -1, 0 or 1. The browser's own shortcuts point nowhere. */
export function direction(event: KeyboardEvent): { across: number; down: number; out: number } {
  const key = event.ctrlKey || event.metaKey || event.altKey ? "" : event.key;
  return {
    across: Number(key === "ArrowRight") - Number(key === "ArrowLeft"),
    down: Number(key === "ArrowDown") - Number(key === "ArrowUp"),
    out: Number(key === "-") - Number(key === "+" || key === "="),
  };
}

export class Camera {
  readonly lens = new PerspectiveCamera();
  readonly controls: OrbitControls;
  private readonly bounds = new Box3();
  private sights = [new Vector3()];
  private isUntouched = true;

  constructor(canvas: HTMLCanvasElement, changed: () => void) {
    this.controls = new OrbitControls(this.lens, canvas);
    Object.assign(this.controls, { minDistance: 1, maxDistance: 20_000, zoomToCursor: true });
    this.controls.addEventListener("start", () => {
      this.isUntouched = false;
    });
    this.controls.addEventListener("change", () => {
      // Depth is finest when its range follows the zoom.
      this.lens.near = this.controls.getDistance() / 50;
      this.lens.far = this.controls.getDistance() * 4 + 600;
      this.lens.updateProjectionMatrix();
      changed();
    });
    canvas.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Takes these places as what must be in sight at the start, and goes there. */
  aim(sights: Vec3[]): void {
    this.sights = sights.map((place) => new Vector3(...place));
    this.bounds.setFromPoints(this.sights);
    this.reset();
  }

  resize(aspect: number): void {
    this.lens.aspect = aspect;
    this.lens.updateProjectionMatrix();
    if (this.isUntouched) this.reset();
  }

  /** Across the longer side, so that a jump is seen from beside it. */
  private get firstAzimuth(): number {
    const size = this.bounds.getSize(new Vector3());
    return size.z > size.x * 1.5 ? -1.25 : 0.45;
  }

  reset(): void {
    this.frame(SLANT, this.firstAzimuth, FIELD_OF_VIEW.usual);
    this.isUntouched = true;
  }

  /** North is up. */
  fromAbove(): void {
    this.frame(0.001, 0, FIELD_OF_VIEW.flat);
  }

  /** Level with the ground, along the axis nearest to the present view, or to the first if that is from above. */
  fromSide(): void {
    const quarter = Math.PI / 2;
    const azimuth =
      this.controls.getPolarAngle() < TURN ? this.firstAzimuth : this.controls.getAzimuthalAngle();
    this.frame(quarter, Math.round(azimuth / quarter) * quarter, FIELD_OF_VIEW.flat);
  }

  /** Comes nearer, if the view is more than so many blocks high. */
  approach(blocks: number): void {
    const distance = blocks / 2 / Math.tan((this.lens.fov * Math.PI) / 360);
    this.lens.position.sub(this.controls.target).clampLength(0, distance).add(this.controls.target);
  }

  /** Moves, without turning, so as to look at a place. */
  lookAt(place: Vector3): void {
    this.lens.position.add(place.clone().sub(this.controls.target));
    this.controls.target.copy(place);
    this.isUntouched = false;
    this.controls.update();
  }

  /** Goes as near as it can with all the sights on screen. */
  private frame(slant: number, around: number, fieldOfView: number): void {
    this.lens.fov = fieldOfView;
    const back = new Vector3().setFromSphericalCoords(1, slant, around);
    const right = new Vector3(0, 1, 0).cross(back).normalize();
    const up = back.clone().cross(right);
    const reach = Math.tan((this.lens.fov * Math.PI) / 360) * FILLED;
    // Two opposite sides of the view, each pushed in until it touches a sight, meet where the camera may be.
    const meeting = (side: Vector3, slope: number) => {
      const [one, other] = [1, -1].map((sign) =>
        this.sights.reduce(
          (most, it) => Math.max(most, sign * it.dot(side) + slope * it.dot(back)),
          -Infinity,
        ),
      );
      return { across: (one - other) / 2, away: (one + other + 2 * MARGIN) / (2 * slope) };
    };
    const [wide, tall] = [meeting(right, reach * this.lens.aspect), meeting(up, reach)];
    const target = this.controls.target
      .copy(right)
      .multiplyScalar(wide.across)
      .addScaledVector(up, tall.across);
    this.lens.position.copy(target).addScaledVector(back, Math.max(wide.away, tall.away));
    target.addScaledVector(back, this.bounds.getCenter(new Vector3()).dot(back));
    this.isUntouched = false;
    this.controls.update();
  }

  private onKey(event: KeyboardEvent): void {
    const { across, down, out } = direction(event);
    if (event.key === "0" && !event.ctrlKey && !event.metaKey) this.reset();
    if (!across && !down && !out) return;
    event.preventDefault();
    const { target } = this.controls;
    const orbit = new Spherical().setFromVector3(this.lens.position.clone().sub(target));
    if (event.shiftKey && !out) {
      const step = new Vector3(across, 0, down).applyAxisAngle(new Vector3(0, 1, 0), orbit.theta);
      target.addScaledVector(step, orbit.radius / 20);
    } else {
      orbit.set(orbit.radius * ZOOM ** out, orbit.phi + down * TURN, orbit.theta + across * TURN).makeSafe();
    }
    this.lens.position.setFromSpherical(orbit).add(target);
    this.isUntouched = false;
    this.controls.update();
  }
}
