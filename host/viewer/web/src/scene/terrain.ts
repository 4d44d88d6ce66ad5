// The blocks on screen: pieces that are meshed again when they change.

import { Group, Mesh, ShaderMaterial } from "three";
import type { Vec3 } from "../data";
import type { Grid } from "./grid";
import { mesh, PIECE } from "./mesher";

/** Meshing takes this long at most before the browser gets a turn. */
const MILLISECONDS_PER_FRAME = 40;

export function frameDeadline(): number {
  return performance.now() + MILLISECONDS_PER_FRAME;
}

/** Merged faces still show their blocks, by a faint grain and by seams that fade with distance. */
function material(opacity: number): ShaderMaterial {
  return new ShaderMaterial({
    vertexColors: true,
    transparent: opacity < 1,
    depthWrite: opacity === 1,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
    uniforms: { opacity: { value: opacity } },
    vertexShader: `
      varying vec3 tint;
      varying vec3 place;
      void main() {
        tint = color;
        place = position;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform float opacity;
      varying vec3 tint;
      varying vec3 place;
      void main() {
        vec3 pixel = fwidth(place);
        vec3 along = step(max(pixel.x, max(pixel.y, pixel.z)) * 0.02, pixel);
        vec3 cell = floor(place + 0.01 * (1.0 - along));
        float grain = fract(sin(dot(cell, vec3(12.99, 78.23, 37.72))) * 43758.5) - 0.5;
        vec3 seams = along * (1.0 - smoothstep(0.0, 1.2, abs(fract(place + 0.5) - 0.5) / (pixel + 1e-6)));
        float nearness = 1.0 - smoothstep(0.04, 0.3, length(pixel));
        float seam = max(seams.x, max(seams.y, seams.z)) * nearness;
        gl_FragColor = vec4(tint * (0.7 + 0.035 * grain - 0.12 * seam), opacity);
      }`,
  });
}

const MATERIALS = [material(1), material(0.45)];

interface Piece {
  corner: Vec3;
  meshes: Mesh[];
}

export class Terrain extends Group {
  private readonly pieces = new Map<number, Piece>();
  private readonly stale = new Set<Piece>();
  private cut: number;

  /** So many columns around the grid's edge are only there to shade and hide their neighbours. */
  constructor(
    readonly grid: Grid,
    private readonly rim = 0,
  ) {
    super();
    this.position.set(...grid.origin);
    this.cut = grid.size[1];
    for (let y = 0; y < grid.size[1]; y += PIECE) {
      for (let z = rim; z < grid.size[2] - rim; z += PIECE) {
        for (let x = rim; x < grid.size[0] - rim; x += PIECE) {
          const piece: Piece = { corner: [x, y, z], meshes: [] };
          this.pieces.set(this.pieceNumber(x, y, z), piece);
          this.stale.add(piece);
        }
      }
    }
  }

  /** Shows the blocks of a tick, up to the height `top`. False while there is more to do. */
  update(tick: number, top: number, deadline: number): boolean {
    const cut = Math.min(top - this.grid.origin[1] + 1, this.grid.size[1]);
    this.grid.seek(tick, ([x, y, z]) => {
      // A block also shades the faces around it.
      for (let corner = 0; corner < 8; corner++) {
        const piece = this.pieces.get(
          this.pieceNumber(x + (corner & 1) * 2 - 1, y + (corner & 2) - 1, z + (corner & 4) / 2 - 1),
        );
        if (piece) this.stale.add(piece);
      }
    });
    const [low, high] = [Math.min(cut, this.cut), Math.max(cut, this.cut)];
    for (const piece of low < high ? this.pieces.values() : []) {
      if (piece.corner[1] <= high && piece.corner[1] + PIECE >= low) this.stale.add(piece);
    }
    this.cut = cut;
    for (const piece of this.stale) {
      if (performance.now() > deadline) return false;
      this.rebuild(piece);
    }
    return true;
  }

  dispose(): void {
    for (const old of [...this.pieces.values()].flatMap((piece) => piece.meshes)) old.geometry.dispose();
    this.removeFromParent();
  }

  private rebuild(piece: Piece): void {
    for (const old of piece.meshes) old.removeFromParent().geometry.dispose();
    const geometries = mesh(this.grid, piece.corner, this.cut);
    piece.meshes = geometries.flatMap((geometry, place) =>
      geometry ? new Mesh(geometry, MATERIALS[place]) : [],
    );
    for (const fresh of piece.meshes) this.add(fresh);
    this.stale.delete(piece);
  }

  private pieceNumber(x: number, y: number, z: number): number {
    const [across, up, along] = [x - this.rim, y, z - this.rim].map((it) => Math.floor(it / PIECE));
    return (up * 1024 + along) * 1024 + across;
  }
}
