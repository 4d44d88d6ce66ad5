// The camera, moved by pointer, touch and keys. Places count from the area's least corner.

import { Box3, PerspectiveCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const TURN = Math.PI / 18;
const ZOOM = 1.25;
/** The angle down from overhead at the start. */
const SLANT = 1.02;

export class Camera {
  readonly lens = new PerspectiveCamera(35, 1);
  private readonly controls: OrbitControls;
  private isUntouched = true;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly focus: Box3,
    changed: () => void,
  ) {
    this.controls = new OrbitControls(this.lens, canvas);
    Object.assign(this.controls, { minDistance: 1, maxDistance: 4000, zoomToCursor: true });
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

  resize(aspect: number): void {
    this.lens.aspect = aspect;
    this.lens.updateProjectionMatrix();
    if (this.isUntouched) this.reset();
  }

  /** Looks across the longer side, so that a jump is seen from beside it. */
  reset(): void {
    const size = this.focus.getSize(new Vector3());
    this.frame(SLANT, size.z > size.x * 1.5 ? -1.2 : 0.45);
    this.isUntouched = true;
  }

  /** North is up. */
  fromAbove(): void {
    this.frame(0.001, 0);
  }

  /** Moves, without turning, so as to look at a place. */
  lookAt(place: Vector3): void {
    this.lens.position.add(place.clone().sub(this.controls.target));
    this.controls.target.copy(place);
    this.isUntouched = false;
    this.controls.update();
  }

  /** Goes as near as it can with the whole focus in sight. */
  private frame(slant: number, around: number): void {
    const centre = this.focus.getCenter(this.controls.target);
    const back = new Vector3().setFromSphericalCoords(1, slant, around);
    const right = new Vector3(0, 1, 0).cross(back).normalize();
    const up = back.clone().cross(right);
    const reach = Math.tan((this.lens.fov * Math.PI) / 360);
    const { min, max } = new Box3().copy(this.focus).translate(centre.clone().negate());
    // The middles of the edges: things seldom happen in a box's very corners.
    const points = [min.x, 0, max.x].flatMap((x) =>
      [min.y, 0, max.y].flatMap((y) => [min.z, 0, max.z].map((z) => new Vector3(x, y, z))),
    );
    const distances = points.map((point) => {
      if (point.x && point.y && point.z) point.multiplyScalar(0.75);
      const needed = Math.max(Math.abs(point.dot(right)) / this.lens.aspect, Math.abs(point.dot(up))) / reach;
      return point.dot(back) + needed;
    });
    this.lens.position.copy(centre).addScaledVector(back, Math.max(...distances));
    this.isUntouched = false;
    this.controls.update();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const across = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    const down = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    const out = Number(event.key === "-") - Number(event.key === "+" || event.key === "=");
    if (event.key === "0") this.reset();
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
