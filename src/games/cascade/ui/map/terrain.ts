/** The land as a seat knows it: the wash, then water and roads, then trees, tufts and peaks in ink. */
import type { Layer } from "../../../../ui/chunks.ts";
import type { Pen } from "../../../../ui/frame.ts";
import type { Grid } from "../../model/grid.ts";
import { hasRoad, terrainOf, UNEXPLORED } from "../../model/ground.ts";
import type { Terrain } from "../../model/table.ts";
import { fingerprint, scatter, tilesAround } from "./field.ts";
import { disc, paintShape, sprite, stamp } from "./sprites.ts";
import { PAPER, paintWash } from "./wash.ts";
import { paintWays } from "./ways.ts";

/** Draws one of a few variants of a tile's ink work, with the pen counting tiles from its centre. */
type Ornament = (pen: Pen, chance: (index: number) => number, road: boolean) => void;

const VARIANTS = 12;
/** How far beyond an area a tile can change its picture. */
const INFLUENCE = 3;

const ORNAMENTS: Partial<Record<Terrain, Ornament>> = {
  forest(pen, chance, road) {
    const spots = [
      [-0.2, -0.31],
      [0.17, -0.33],
      [-0.36, -0.02],
      [0, -0.02],
      [0.35, -0.04],
      [-0.18, 0.28],
      [0.2, 0.29],
    ];
    for (const [index, [x, y]] of spots.entries()) {
      if (road ? index % 3 !== 0 || index === 3 : chance(index) < 0.1) continue;
      pen.save();
      pen.translate(x + 0.14 * (chance(index + 10) - 0.5), y + 0.14 * (chance(index + 20) - 0.5));
      const size = 0.85 + 0.4 * chance(index + 30);
      pen.scale(size, size);
      paintTree(pen, chance(index + 40));
      pen.restore();
    }
  },
  marsh(pen, chance) {
    for (const [index, [x, y]] of [
      [-0.2, -0.2],
      [0.22, -0.05],
      [-0.1, 0.26],
    ].entries()) {
      const start = `M${x + 0.2 * (chance(index) - 0.5)} ${y + 0.16 * (chance(index + 5) - 0.5)}`;
      paintShape(pen, `${start}m-.15.02h.3m-.22.055h.19`, undefined, "#5c94a8", 0.02);
      paintShape(
        pen,
        `${start}v-.15m-.04.15l-.05-.12m.13.12l.05-.12m-.17.12l-.06-.06m.22.06l.06-.06`,
        undefined,
        "#4d7150",
        0.018,
      );
    }
  },
  mountain(pen, chance) {
    for (const [index, [x, y, size]] of [
      [0.2, 0.02, 0.68],
      [-0.08, 0.33, 1],
    ].entries()) {
      pen.save();
      pen.translate((chance(9) < 0.5 ? x : -x) + 0.12 * (chance(index) - 0.5), y + 0.1 * (chance(index + 3) - 0.5));
      pen.scale(size, size * (0.85 + 0.3 * chance(index + 6)));
      paintShape(pen, "M-.46 0L-.2-.4L-.13-.43L0-.68L.17-.38L.24-.35L.46 0Q0 .09-.46 0", "#ddd0b6");
      paintShape(pen, "M0-.68L.17-.38L.24-.35L.46 0Q.3.04.1.045L-.02-.16L.05-.34L-.03-.48Z", "#8b7a65");
      paintShape(pen, "M0-.68L-.115-.46L-.05-.49L-.01-.42L.04-.5L.115-.475Z", "#fbf8ef");
      paintShape(pen, "M-.46 0L-.2-.4L-.13-.43L0-.68L.17-.38L.24-.35L.46 0", undefined, "#54452f", 0.024);
      pen.restore();
    }
  },
  plain(pen, chance) {
    if (chance(0) < 0.6) return;
    const start = `M${0.6 * (chance(1) - 0.5)} ${0.6 * (chance(2) - 0.5)}`;
    paintShape(pen, `${start}l-.025-.05m.06.05v-.065m.035.065l.025-.05`, undefined, "rgb(124 132 76 / 45%)", 0.015);
  },
};

export function terrainLayer(grid: Grid, ground: Uint8Array): Layer {
  return {
    columns: grid.width,
    rows: grid.height,
    version: (area) => fingerprint(ground, tilesAround(grid, area, INFLUENCE)),
    paint(pen, area, tile) {
      const tiles = tilesAround(grid, area, 1);
      if (tiles.every((at) => ground[at] === UNEXPLORED)) {
        pen.fillStyle = PAPER;
        pen.fillRect(0, 0, grid.width, grid.height);
        return;
      }
      pen.lineCap = "round";
      pen.lineJoin = "round";
      paintWash(pen, grid, ground, area, tile);
      paintWays(pen, grid, ground, tiles);
      pen.scale(1 / tile, 1 / tile);
      for (const at of tiles) {
        const picture = ornamentOf(ground[at], Math.floor(scatter(at, 0) * VARIANTS), tile);
        if (picture) stamp(pen, picture, (grid.x[at] + 0.5) * tile, (grid.y[at] + 0.5) * tile);
      }
    },
  };
}

function ornamentOf(ground: number, variant: number, tile: number): HTMLCanvasElement | undefined {
  const terrain = terrainOf(ground);
  const ornament = ORNAMENTS[terrain];
  if (!ornament || (terrain === "plain" && (tile < 24 || hasRoad(ground)))) return undefined;
  return sprite(`ground ${ground} ${variant} ${tile}`, 1.4 * tile, 1.4 * tile, (pen) => {
    pen.scale(tile, tile);
    ornament(pen, (index) => scatter(variant, index), hasRoad(ground));
  });
}

function paintTree(pen: Pen, sort: number): void {
  paintShape(pen, disc(0.035, 0.06, 0.12), "rgb(52 78 44 / 24%)");
  if (sort < 0.3) {
    paintShape(pen, "M0-.19L.075-.04H.04L.115.1H-.115L-.04-.04H-.075Z", "#5b8560", "#39593d", 0.016);
    return;
  }
  const crown = "M-.085.07A.062.062 0 0 1-.09-.045A.09.09 0 0 1 .08-.06A.07.07 0 0 1 .085.07Q0 .11-.085.07Z";
  paintShape(pen, "M0 .08V.14", undefined, "#55472e", 0.022);
  paintShape(pen, crown, sort < 0.65 ? "#7da365" : "#8cae6b", "#47693f", 0.016);
  paintShape(pen, disc(-0.03, -0.04, 0.042), "rgb(226 238 180 / 38%)");
}
