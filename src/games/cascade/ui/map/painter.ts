/** Paints a scene, from the paper up. */
import { type Chunks, drawChunks } from "../../../../ui/chunks.ts";
import type { Frame, Pen } from "../../../../ui/frame.ts";
import { type Painter, scrolling } from "../../../../ui/scroll.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import type { Grid } from "../../model/grid.ts";
import { terrainOf } from "../../model/ground.ts";
import { columnName } from "../words.ts";
import { paintArrows, paintArrowTips } from "./arrows.ts";
import { paintHaloes, paintSignTags } from "./beacons.ts";
import { paintCities, paintNames } from "./cities.ts";
import { counterPainter } from "./counters.ts";
import { CLOUD, DUSK, fogPainter } from "./fog.ts";
import { paintEffect, paintMark, paintRegion } from "./overlays.ts";
import { centreOf, type Scene } from "./scene.ts";
import { paintFlags, paintSketches } from "./sketches.ts";
import { disc, paintShape, SANS } from "./sprites.ts";
import { terrainLayer } from "./terrain.ts";
import { paintBelief, paintThinkingTags, paintThrusts } from "./thinking.ts";
import { PAPER, TINTS } from "./wash.ts";

const TABLE = "#141a21";

/** Returns a painter for one map. It keeps what it can between frames, and says whether the terrain is finished. */
export function scenePainter(grid: Grid): Painter<Scene> {
  const chunks: Chunks = new Map();
  const paintFog = fogPainter(grid);
  const paintCounters = counterPainter();
  return scrolling((frame, scene) => {
    const { pen, tile } = frame;
    const { arrows = [], regions = [], sketches = [], marks = [], effects = [], thinking } = scene;
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, grid.width * tile, grid.height * tile);
    const finished = drawChunks(frame, chunks, terrainLayer(grid, scene.ground));
    paintFog(frame, scene.fog);
    if (thinking?.belief) paintBelief(pen, thinking.belief, tile);
    paintGrid(frame, grid);
    paintMargin(frame, grid);
    for (const region of regions) paintRegion(frame, grid, region);
    paintHaloes(frame, scene);
    paintSketches(frame, grid, sketches);
    paintCities(frame, scene);
    if (thinking) paintThrusts(frame, grid, thinking);
    paintArrows(frame, grid, arrows);
    for (const mark of marks) if (mark.kind === "spotlight") paintMark(frame, grid, mark);
    paintSignTags(frame, scene);
    paintNames(frame, scene);
    for (const mark of marks) if (mark.kind === "supporter") paintMark(frame, grid, mark);
    paintCounters(frame, scene.counters);
    for (const mark of marks) if (mark.kind !== "supporter" && mark.kind !== "spotlight") paintMark(frame, grid, mark);
    paintFlags(frame, grid, sketches);
    paintArrowTips(frame, grid, arrows);
    if (thinking) paintThinkingTags(frame, grid, thinking);
    for (const effect of effects) paintEffect(frame, effect);
    return finished;
  });
}

/** The pen counts in tiles. */
export function paintMinimap(pen: Pen, { grid, ground, fog, cities, counters }: Scene): void {
  for (let tile = 0; tile < grid.size; tile++) {
    const cover = [1, DUSK, 0][fog[tile]];
    pen.fillStyle = `rgb(${TINTS[terrainOf(ground[tile])].map((level, channel) => level + (CLOUD[channel] - level) * cover)})`;
    pen.fillRect(grid.x[tile], grid.y[tile], 1, 1);
  }
  const dot = Math.max(0.8, grid.width / 80);
  for (const { unit, at, age } of counters) {
    pen.fillStyle = seatLook(unit.owner).colour;
    if (age === undefined) pen.fillRect(at.x - dot / 2, at.y - dot / 2, dot, dot);
  }
  for (const { tile, owner } of cities) {
    const { x, y } = centreOf(grid, tile);
    paintShape(pen, disc(x, y, dot * 0.8), seatLook(owner).colour, "#fff", dot / 4);
  }
}

function paintGrid({ pen, tile, ratio, left, top, right, bottom }: Frame, { width, height }: Grid): void {
  if (tile < 18 * ratio) return;
  pen.fillStyle = "rgb(112 104 88 / 17%)";
  for (let x = Math.max(1, Math.floor(left)); x < Math.min(width, right); x++)
    pen.fillRect(x * tile, 0, 1, height * tile);
  for (let y = Math.max(1, Math.floor(top)); y < Math.min(height, bottom); y++)
    pen.fillRect(0, y * tile, width * tile, 1);
}

/** The table round the sheet, and the letters and numbers by which tiles are named. */
function paintMargin({ pen, tile, ratio, left, top, right, bottom }: Frame, { width, height }: Grid): void {
  const [across, down, far] = [width * tile, height * tile, 8192];
  pen.fillStyle = TABLE;
  pen.fillRect(-far, -far, across + 2 * far, far);
  pen.fillRect(-far, down, across + 2 * far, far);
  pen.fillRect(-far, 0, far, down);
  pen.fillRect(across, 0, far, down);
  pen.strokeStyle = "#8d7948";
  pen.lineWidth = 2 * ratio;
  pen.strokeRect(-ratio, -ratio, across + 2 * ratio, down + 2 * ratio);
  pen.fillStyle = "#8c98a6";
  pen.font = `${10 * ratio}px ${SANS}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const every = Math.ceil((22 * ratio) / tile);
  for (let x = 0; top < 0 && x < Math.min(width, right + 1); x += every)
    pen.fillText(columnName(x), (x + 0.5) * tile, -11 * ratio);
  for (let y = 0; left < 0 && y < Math.min(height, bottom + 1); y += every)
    pen.fillText(`${y + 1}`, -13 * ratio, (y + 0.5) * tile);
}
