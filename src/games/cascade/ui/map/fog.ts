/**
 * Fog: cloud where nothing is known, and dusk where nobody is looking. It is kept as small patches that are stretched
 * over the map, so a scout's step reworks a patch or two at any zoom, and clear ground costs nothing.
 */
import { type Area, areasIn, type Frame } from "../../../../ui/frame.ts";
import type { Grid } from "../../model/grid.ts";
import { blend, fingerprint, makeLattice, picture, ramp, tilesAround } from "./field.ts";
import { WATCHED } from "./scene.ts";
import type { Colour } from "./wash.ts";

export const CLOUD: Colour = [58, 68, 80];
const NIGHT: Colour = [38, 58, 92];
/** How much of the map dusk hides. */
export const DUSK = 0.33;
const SAMPLES_TO_A_TILE = 8;

interface Patch {
  readonly version: number;
  /** Nothing where there is no fog. */
  readonly picture: HTMLCanvasElement | undefined;
}

export function fogPainter(grid: Grid): (frame: Frame, fog: Uint8Array) => void {
  const patches = new Map<number, Patch>();
  return (frame, fog) => {
    const { pen, tile } = frame;
    for (const area of areasIn(frame, grid.width, grid.height)) {
      const place = area.top * grid.width + area.left;
      const tiles = tilesAround(grid, area, 1);
      const version = fingerprint(fog, tiles);
      let patch = patches.get(place);
      if (patch?.version !== version) {
        patch = { version, picture: tiles.every((at) => fog[at] === WATCHED) ? undefined : cloud(grid, fog, area) };
        patches.set(place, patch);
      }
      const [width, height] = [area.right - area.left, area.bottom - area.top];
      const samples = [0.5, 0.5, width * SAMPLES_TO_A_TILE, height * SAMPLES_TO_A_TILE] as const;
      if (patch.picture)
        pen.drawImage(patch.picture, ...samples, area.left * tile, area.top * tile, width * tile, height * tile);
    }
  };
}

function cloud(grid: Grid, fog: Uint8Array, area: Area): HTMLCanvasElement {
  const lattice = makeLattice(area, SAMPLES_TO_A_TILE);
  const hidden = blend(lattice, grid, fog, [1, 0, 0]);
  const unwatched = blend(lattice, grid, fog, [1, 1, 0]);
  return picture(lattice, (at, pixel) => {
    const thick = ramp(hidden[at], 0.3, 0.92);
    const billow = 1 + 0.1 * thick * lattice.mottle[at];
    for (let channel = 0; channel < 3; channel++)
      pixel[channel] = (NIGHT[channel] + (CLOUD[channel] - NIGHT[channel]) * thick) * billow;
    pixel[3] = 255 * (thick + (1 - thick) * DUSK * ramp(unwatched[at], 0.35, 0.7));
  });
}
