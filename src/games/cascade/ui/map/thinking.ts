/**
 * An AI's mind on the map: a violet wash where it believes in unseen enemies, a ring wherever one really is, and its
 * plans as the broad arrows of a campaign atlas. Verdicts differ in fill and sign, so none rests on colour.
 */
import type { Seat } from "../../../../core/game.ts";
import { between, type Point } from "../../../../ui/camera.ts";
import { type Frame, makePen, type Pen } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import type { Weighed } from "../../ai/planner/plans/plan.ts";
import type { BeliefMap } from "../../ai/planner/trace.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { disc, paintShape, roundedBox, stamp, tag } from "./sprites.ts";

export interface Thrust {
  readonly from: readonly Tile[];
  readonly to: Tile;
  readonly verdict: Weighed["verdict"];
  readonly weight: "faint" | "plain" | "bold";
  readonly label: string;
}

export interface Thinking {
  readonly seat: Seat;
  readonly belief: BeliefMap | undefined;
  /** Where enemies that it could not see really stood. */
  readonly unseen: readonly Tile[];
  /** The last is on top. */
  readonly thrusts: readonly Thrust[];
}

const VIOLET = [158, 42, 214];
/** By level of belief. One hue that only thickens reads the same on paper and on cloud, and to any eye. */
const OPACITY = [0, 0.07, 0.13, 0.21, 0.3, 0.4, 0.51, 0.64, 0.77, 0.88];
const [CASING, INK, BRASS] = ["#fffaeb", "#1d1a24", "#ffd257"];
/** Tiles nearer than this to a group's first set out with it. */
const TOGETHER = 5;

const washes = new WeakMap<BeliefMap, HTMLCanvasElement>();

export function heatColour(level: number): string {
  return `rgb(${VIOLET.join(" ")} / ${OPACITY[level]})`;
}

/** `tile` is a tile's width, in the pen's units. */
export function paintBelief(pen: Pen, belief: BeliefMap, tile: number): void {
  const wash = washes.get(belief) ?? washOf(belief);
  washes.set(belief, wash);
  pen.drawImage(wash, 0, 0, wash.width * belief.cell * tile, wash.height * belief.cell * tile);
}

/** A pixel for each square. */
function washOf({ columns, levels }: BeliefMap): HTMLCanvasElement {
  const pen = makePen(columns, levels.length / columns);
  for (let square = 0; square < levels.length; square++) {
    pen.fillStyle = heatColour(Number(levels[square]));
    pen.fillRect(square % columns, Math.floor(square / columns), 1, 1);
  }
  return pen.canvas;
}

/** What goes under the counters and the names. A plan that was not chosen has one arrow at most, until it is in hand. */
export function paintThrusts(frame: Frame, grid: Grid, { seat, unseen, thrusts }: Thinking): void {
  const { pen, tile, ratio } = frame;
  for (const { from, to, verdict, weight } of thrusts) {
    const chosen = verdict === "chosen";
    const whole = chosen || weight === "bold";
    const width = Math.max(4 * ratio, tile * (whole ? 0.36 : 0.2));
    const end = placeOf(grid, to, tile);
    const away = ({ x, y }: Point): number => Math.hypot(end.x - x, end.y - y);
    const starts = startsOf(grid, from, tile)
      .filter((start) => away(start) > 1.2 * tile)
      .sort((a, b) => away(a) - away(b))
      .slice(0, whole ? undefined : 1);
    pen.globalAlpha = weight === "faint" ? 0.25 : 1;
    for (const start of starts) {
      const arrow = arrowOf(start, end, width, 0.42 * tile);
      paintShape(pen, arrow, undefined, CASING, 3.5 * ratio);
      pen.setLineDash(chosen ? [] : [3 * ratio, 4 * ratio]);
      paintShape(pen, arrow, chosen ? `${seatLook(seat).colour}d9` : `${CASING}b3`, INK, ratio);
      pen.setLineDash([]);
    }
  }
  pen.globalAlpha = 1;
  for (const { x, y } of unseen.map((at) => placeOf(grid, at, tile)))
    paintRing(frame, disc(x, y, 0.62 * tile), "#6a1499", CASING);
}

/** What goes over them. */
export function paintThinkingTags(frame: Frame, grid: Grid, { seat, thrusts }: Thinking): void {
  const { pen, tile, ratio } = frame;
  for (const { from, to, verdict, weight, label } of thrusts) {
    if (weight === "faint") continue;
    const { x, y } = placeOf(grid, to, tile);
    if (weight === "bold") {
      for (const start of from.map((at) => placeOf(grid, at, tile))) {
        const box = roundedBox(start.x - 0.48 * tile, start.y - 0.43 * tile, 0.96 * tile, 0.86 * tile, tile / 8);
        paintRing(frame, box, BRASS, INK);
      }
      paintRing(frame, disc(x, y, 0.74 * tile), BRASS, INK);
    }
    const { colour, ink } = seatLook(seat);
    const [fill, letters] = { chosen: [colour, ink], rejected: [CASING, INK], blocked: [INK, CASING] }[verdict];
    const size = Math.round((weight === "bold" ? 22 : 18) * ratio);
    stamp(pen, tag(label, size, fill, letters), x, y - 0.45 * tile - size / 2);
  }
}

function paintRing({ pen, ratio }: Frame, shape: Path2D, ink: string, casing: string): void {
  paintShape(pen, shape, undefined, casing, 4.5 * ratio);
  paintShape(pen, shape, undefined, ink, 2.2 * ratio);
}

function placeOf({ x, y }: Grid, at: Tile, tile: number): Point {
  return { x: (x[at] + 0.5) * tile, y: (y[at] + 0.5) * tile };
}

/** The middle of each group of these tiles: one arrow stands for units that are near one another. */
function startsOf(grid: Grid, from: readonly Tile[], tile: number): Point[] {
  const groups: Point[][] = [];
  for (const point of from.map((at) => placeOf(grid, at, tile))) {
    const group = groups.find(([{ x, y }]) => Math.hypot(point.x - x, point.y - y) < TOGETHER * tile);
    if (group) group.push(point);
    else groups.push([point]);
  }
  return groups.map((group) => group.reduce((middle, point, index) => between(middle, point, 1 / (index + 1))));
}

/** A bowed arrow that widens from its tail, and stops `short` of its end. */
function arrowOf(start: Point, end: Point, width: number, short: number): Path2D {
  const length = Math.hypot(end.x - start.x, end.y - start.y) - short;
  const head = Math.min(1.9 * width, 0.6 * length);
  const [neck, bow, half] = [length - head, 0.1 * (length - head), width / 2];
  const outline = `M0 ${-half / 4}Q${neck / 2} ${-bow - half / 2} ${neck} ${-half}v${-half * 1.2}L${length} ${bow / 12}
    L${neck} ${half * 2.2}V${half}Q${neck / 2} ${-bow + half / 2} 0 ${half / 4}Z`;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const arrow = new Path2D();
  arrow.addPath(new Path2D(outline), new DOMMatrix().translate(start.x, start.y).rotate(degrees));
  return arrow;
}
