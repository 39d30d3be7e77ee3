/** Fog as one small picture, stretched over the map: cloud where nothing is known, and dusk where nobody is looking. */
import { makePen, type Pen } from "../../../../ui/frame.ts";
import type { Grid } from "../../model/grid.ts";
import { blend, type Lattice, makeLattice, ramp } from "./field.ts";
import { type Colour, stretch } from "./wash.ts";

export const CLOUD: Colour = [58, 68, 80];
export const DUSK = 0.36;
/** About how many samples the picture has, whatever the map's size. */
const SAMPLES = 60_000;

/** Returns a painter that works the picture out again only when the fog has changed. */
export function fogPainter(grid: Grid): (pen: Pen, fog: Uint8Array, tile: number) => void {
  const density = Math.max(3, Math.min(8, Math.round(Math.sqrt(SAMPLES / grid.size))));
  const lattice = makeLattice({ left: 0, top: 0, right: grid.width, bottom: grid.height }, density);
  const picture = makePen(lattice.across, lattice.down);
  let shown: Uint8Array | undefined;
  return (pen, fog, tile) => {
    if (shown !== fog && !shown?.every((state, at) => state === fog[at]))
      picture.putImageData(cloud(lattice, grid, fog), 0, 0);
    shown = fog;
    stretch(pen, picture.canvas, lattice, tile);
  };
}

function cloud(lattice: Lattice, grid: Grid, fog: Uint8Array): ImageData {
  const hidden = blend(lattice, grid, fog, [1, 0, 0]);
  const unwatched = blend(lattice, grid, fog, [1, 1, 0]);
  const pixels = new ImageData(lattice.across, lattice.down);
  const { data } = pixels;
  for (let at = 0; at < hidden.length; at++) {
    const thick = ramp(hidden[at], 0.3, 0.92);
    const billow = 1 + 0.1 * thick * lattice.mottle[at];
    data[4 * at] = CLOUD[0] * billow;
    data[4 * at + 1] = CLOUD[1] * billow;
    data[4 * at + 2] = CLOUD[2] * billow;
    data[4 * at + 3] = 255 * (thick + (1 - thick) * DUSK * ramp(unwatched[at], 0.35, 0.7));
  }
  return pixels;
}
