// Lines, dots, boxes and labels in world coordinates, each sort drawn in one go.

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  GreaterDepth,
  Group,
  LineBasicMaterial,
  LineSegments,
  type Material,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Points,
  ShaderMaterial,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Vec3 } from "../data";

/** What lies behind blocks shows through at this part of its opacity. */
const HIDDEN = { usual: 0.22, solid: 0.45 };
/** Corners are numbered with a bit for each axis. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];
const FACES = [
  { light: 0.75, corners: [0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5] },
  { light: 1, corners: [0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3] },
  { light: 0.85, corners: [0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6] },
];

export interface Style {
  /** In pixels. Lines of 1 are much the cheapest. */
  lineWidth: number;
  dotSize: number;
  opacity: number;
  /** Fills of 1 are solid: they hide each other. */
  fillOpacity: number;
}

export interface Label {
  text: string;
  position: Vec3;
  colour: string;
  /** Where labels would overlap, the lowest rank stays. */
  rank: number;
}

const parsed = new Map<string, Color>();

class Vertices {
  positions: number[] = [];
  colours: number[] = [];

  constructor(private readonly origin: Vec3) {}

  add([x, y, z]: Vec3, colour: string, light = 1): void {
    const rgb = parsed.get(colour) ?? new Color(colour);
    parsed.set(colour, rgb);
    this.positions.push(x - this.origin[0], y - this.origin[1], z - this.origin[2]);
    this.colours.push(rgb.r * light, rgb.g * light, rgb.b * light);
  }
}

/** One sort of figure: its vertices, drawn once in the open and once behind blocks. */
class Batch extends Vertices {
  readonly objects: (Object3D & { geometry: BufferGeometry })[];

  constructor(
    origin: Vec3,
    opacity: number,
    make: (opacity: number) => Batch["objects"][number] & { material: Material },
    isSolid = false,
  ) {
    super(origin);
    this.objects = [isSolid ? HIDDEN.solid : HIDDEN.usual, 1].map((part, renderOrder) => {
      const object = make(opacity * part);
      Object.assign(object.material, {
        transparent: true,
        depthWrite: isSolid && part === 1,
        vertexColors: true,
      });
      if (part < 1) object.material.depthFunc = GreaterDepth;
      return Object.assign(object, { renderOrder, frustumCulled: false, visible: false });
    });
  }

  flush(): void {
    const { positions, colours } = this;
    const geometry =
      this.objects[0] instanceof LineSegments2
        ? new LineSegmentsGeometry().setPositions(positions).setColors(colours)
        : new BufferGeometry()
            .setAttribute("position", new Float32BufferAttribute(positions, 3))
            .setAttribute("color", new Float32BufferAttribute(colours, 3));
    this.objects[0].geometry.dispose();
    for (const object of this.objects) Object.assign(object, { geometry, visible: positions.length > 0 });
    [this.positions, this.colours] = [[], []];
  }
}

function dotMaterial(size: number, opacity: number): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { size: { value: size * Math.min(devicePixelRatio, 2) }, opacity: { value: opacity } },
    vertexShader: `
      uniform float size;
      varying vec3 tint;
      void main() {
        tint = color;
        gl_PointSize = size;
        vec4 seen = modelViewMatrix * vec4(position, 1.0);
        // A little nearer, so that the ground does not halve a dot that lies on it.
        gl_Position = projectionMatrix * vec4(seen.xyz * 0.99, 1.0);
      }`,
    fragmentShader: `
      uniform float opacity;
      varying vec3 tint;
      void main() {
        float radius = length(gl_PointCoord - 0.5) * 2.0;
        gl_FragColor = vec4(tint * (1.0 - 0.7 * smoothstep(0.6, 0.8, radius)), opacity * (1.0 - smoothstep(0.85, 1.0, radius)));
      }`,
  });
}

/** Collects figures; `flush` puts them in the place of those before. */
export class Sketch extends Group {
  labels: Label[] = [];
  private pending: Label[] = [];
  private readonly fills: Batch;
  private readonly lines: Batch;
  private readonly dots: Batch;

  constructor(origin: Vec3, { lineWidth, dotSize, opacity, fillOpacity }: Style) {
    super();
    // Vertices count from near by, since the card's numbers are too coarse for a world's coordinates.
    this.position.set(...origin);
    this.fills = new Batch(
      origin,
      fillOpacity,
      (opacity) => new Mesh(undefined, new MeshBasicMaterial({ opacity })),
      fillOpacity === 1,
    );
    this.lines = new Batch(origin, opacity, (opacity) =>
      lineWidth > 1
        ? new LineSegments2(undefined, new LineMaterial({ linewidth: lineWidth, opacity }))
        : new LineSegments(undefined, new LineBasicMaterial({ opacity })),
    );
    this.dots = new Batch(
      origin,
      opacity,
      (opacity) => new Points(new BufferGeometry(), dotMaterial(dotSize, opacity)),
    );
    this.add(...this.fills.objects, ...this.lines.objects, ...this.dots.objects);
  }

  line(from: Vec3, to: Vec3, colour: string): void {
    this.lines.add(from, colour);
    this.lines.add(to, colour);
  }

  dot(position: Vec3, colour: string): void {
    this.dots.add(position, colour);
  }

  outline(a: Vec3, b: Vec3, colour: string): void {
    for (const number of EDGES) this.lines.add(corner(a, b, number), colour);
  }

  fill(a: Vec3, b: Vec3, colour: string): void {
    for (const { light, corners } of FACES) {
      for (const number of corners) this.fills.add(corner(a, b, number), colour, light);
    }
  }

  label(label: Label): void {
    this.pending.push(label);
  }

  dispose(): void {
    // Materials stay, so that the next sketch finds their programs compiled.
    for (const batch of [this.fills, this.lines, this.dots]) batch.objects[0].geometry.dispose();
  }

  flush(): void {
    for (const batch of [this.fills, this.lines, this.dots]) batch.flush();
    [this.labels, this.pending] = [this.pending, []];
  }
}

function corner(a: Vec3, b: Vec3, number: number): Vec3 {
  const end = (axis: number) => ((number >> axis) & 1 ? Math.max : Math.min)(a[axis], b[axis]);
  return [end(0), end(1), end(2)];
}
