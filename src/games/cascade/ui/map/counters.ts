/**
 * Units as card counters. Beside the symbol stand the seat's shape and the Stance; under it, strength and disorder.
 * A figure that the seat has not seen is not drawn.
 */
import { contains, type Frame, type Pen } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import { RULES } from "../../model/table.ts";
import type { Counter } from "./scene.ts";
import { disc, paintShape, roundedBox, sprite, stamp, tag } from "./sprites.ts";
import { DROP, FIXED_DEPOT, FRAME, STANCE_SIGNS, SYMBOLS } from "./symbols.ts";

/** Counters are drawn in sixtieths of a tile. */
const UNITS_TO_A_TILE = 60;
const CARD = { left: -24, top: -19, width: 48, height: 38 };
/** Below this many CSS pixels to a tile a counter shows only its symbol, and below this only its seat's shape. */
const DETAILED = 26;
const LEGIBLE = 14;
const EDGE = "#171b21";

interface Pile {
  readonly top: Counter;
  readonly size: number;
  /** Drawn when the pile first comes into view. */
  picture?: HTMLCanvasElement;
}

/** Returns a painter that sorts the counters into piles again only when they or the zoom have changed. */
export function counterPainter(): (frame: Frame, counters: readonly Counter[]) => void {
  let last: { counters: readonly Counter[]; tile: number; piles: Pile[] } | undefined;
  return (frame, counters) => {
    const { pen, tile } = frame;
    if (last?.counters !== counters || last.tile !== tile) last = { counters, tile, piles: pilesOf(counters) };
    for (const pile of last.piles) {
      const { top } = pile;
      if (!contains(frame, top.at, 1)) continue;
      pile.picture ??= pictureOf(frame, top, pile.size);
      pen.globalAlpha = top.opacity ?? (top.age === undefined ? 1 : Math.max(0.4, 0.72 - 0.03 * top.age));
      stamp(pen, pile.picture, top.at.x * tile, top.at.y * tile);
    }
    pen.globalAlpha = 1;
  };
}

function pilesOf(counters: readonly Counter[]): Pile[] {
  const places = new Map<number, Counter[]>();
  for (const counter of counters) {
    const place = counter.at.y * 4096 + counter.at.x;
    places.set(place, [...(places.get(place) ?? []), counter]);
  }
  const piles = [...places.values()].map((pile) => {
    const face = pile.findLast(({ selected }) => selected) ?? pile[pile.length - 1];
    const top = { ...face, idle: pile.some(({ idle }) => idle) };
    return { top, size: pile.length };
  });
  return piles.sort((a, b) => Number(a.top.selected ?? false) - Number(b.top.selected ?? false));
}

function pictureOf({ tile, ratio }: Frame, counter: Counter, size: number): HTMLCanvasElement {
  const { unit, selected, idle, strength, rough, disorder, works, stance, age, unsupplied } = counter;
  const scale = tile / ratio;
  const facts =
    scale < LEGIBLE
      ? []
      : scale < DETAILED
        ? [unit.type.kind, size, isEmplaced(counter), unsupplied]
        : [unit.type.kind, size, idle, strength, rough, disorder, works, stance, age, unsupplied];
  const span = tile * 1.3;
  return sprite(
    `counter ${tile} ${ratio} ${unit.owner} ${counter.friendOf} ${selected} ${facts}`,
    span,
    span,
    (pen) => {
      pen.scale(tile / UNITS_TO_A_TILE, tile / UNITS_TO_A_TILE);
      const { colour, shape } = seatLook(unit.owner);
      if (scale < LEGIBLE) {
        pen.scale(30, 30);
        paintShape(pen, shape, selected ? "#ffd970" : colour, EDGE, 0.22);
        return;
      }
      paintCards(pen, counter, size);
      if (scale < DETAILED) paintSymbol(pen, counter, 0, 0, 1.2);
      else {
        pen.save();
        paintDetails(pen, counter, size, tile);
        pen.restore();
      }
      if (unsupplied) paintThirst(pen, unsupplied, scale < DETAILED ? 1.5 : 1);
    },
  );
}

function paintCards(pen: Pen, { unit, selected, age, friendOf }: Counter, size: number): void {
  const { left, top, width, height } = CARD;
  const { colour } = seatLook(unit.owner);
  const depth = Math.min(size, RULES.stack) - 1;
  const card = (shift: number): Path2D => roundedBox(left + shift, top - shift, width, height, 4);
  if (selected) {
    for (const [ink, thickness] of [
      [EDGE, 11],
      ["#ffd970", 8.5],
    ] as const) {
      for (let under = depth; under >= 0; under--) paintShape(pen, card(2.4 * under), undefined, ink, thickness);
    }
  } else if (age === undefined)
    paintShape(pen, roundedBox(left + 1, top + 2.5, width + 1, height, 5), "rgb(20 16 8 / 38%)");
  if (friendOf !== undefined) paintShape(pen, card(0), undefined, seatLook(friendOf).light, 8);
  if (age !== undefined) pen.setLineDash([4, 3.5]);
  for (let under = depth; under >= 0; under--) {
    paintShape(pen, card(2.4 * under), colour, age === undefined ? EDGE : "#fff", 1.2);
    if (under > 0) paintShape(pen, card(2.4 * under), "rgb(255 255 255 / 35%)");
  }
  pen.setLineDash([]);
  const sheen = pen.createLinearGradient(0, top, 0, top + height);
  sheen.addColorStop(0, "rgb(255 255 255 / 20%)");
  sheen.addColorStop(1, "rgb(0 0 0 / 12%)");
  pen.fillStyle = sheen;
  pen.fill(card(0));
}

function isEmplaced({ unit, works = 0 }: Counter): boolean {
  return unit.type.kind === "depot" && works > 0;
}

/** A drop on the corner: amber for a unit out of supply, and red and struck through once it is cut off. */
function paintThirst(pen: Pen, unsupplied: number, size: number): void {
  const cutOff = unsupplied >= RULES.supply.cutOffAfter;
  pen.save();
  pen.translate(23, 15);
  pen.scale(8 * size, 8 * size);
  paintShape(pen, disc(0, 0, 1), cutOff ? "#d81f27" : "#f5a623", cutOff ? "#fff" : EDGE, 0.17);
  pen.scale(0.66, 0.66);
  paintShape(pen, DROP, cutOff ? "#fff" : EDGE);
  if (cutOff) paintShape(pen, "M-1 1L1-1", undefined, EDGE, 0.34);
  pen.restore();
}

function paintSymbol(pen: Pen, counter: Counter, x: number, y: number, size: number): void {
  const { lines = "", solid = "" } = isEmplaced(counter) ? FIXED_DEPOT : SYMBOLS[counter.unit.type.kind];
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  paintShape(pen, FRAME, "#fbf6e6");
  paintShape(pen, FRAME + lines, undefined, EDGE, 1.9);
  paintShape(pen, solid, EDGE);
  pen.restore();
}

function paintDetails(pen: Pen, counter: Counter, size: number, tile: number): void {
  const { unit, idle, works = 0, stance, age } = counter;
  const { ink, shape } = seatLook(unit.owner);
  paintSymbol(pen, counter, -5, -4.5, 1);
  paintGauges(pen, counter);
  pen.save();
  pen.translate(17.2, 1.5);
  if (stance) paintShape(pen, STANCE_SIGNS[stance], undefined, ink, 1.7);
  pen.translate(0, -11);
  pen.scale(3.7, 3.7);
  paintShape(pen, shape, ink);
  pen.restore();
  for (let level = 0; level < works && !isEmplaced(counter); level++) {
    const x = -27 - 3.6 * level;
    paintShape(pen, `M${x} -16${"l-2.5 4l2.5 4".repeat(4)}`, undefined, "#f7efd8", 3.6);
    paintShape(pen, `M${x} -16${"l-2.5 4l2.5 4".repeat(4)}`, undefined, "#4a3418", 1.8);
  }
  if (idle) paintShape(pen, disc(-22, -18, 4.6), "#ffd257", EDGE, 1.3);
  const note = age === undefined ? (size > 1 ? `${size}` : "") : `${size > 1 ? `${size} · ` : ""}${age}t`;
  pen.scale(UNITS_TO_A_TILE / tile, UNITS_TO_A_TILE / tile);
  if (note)
    stamp(
      pen,
      tag(note, Math.round(tile * 0.28), EDGE, "#fff"),
      tile * (age === undefined ? 0.41 : 0),
      tile * (age === undefined ? -0.37 : 0.22),
    );
}

/** Strength fills from the left, paler where it is uncertain. Disorder is a thinner bar beneath. */
function paintGauges(pen: Pen, { strength, rough, disorder = 0 }: Counter): void {
  if (strength === undefined) return;
  const bar = (value: number, top: number, height: number, fill: string): void => {
    pen.fillStyle = fill;
    pen.fillRect(-20, top, 0.36 * Math.max(0, Math.min(100, value)), height);
  };
  const margin = rough ? RULES.sight.margin : 0;
  const colour = strength > 66 ? "#9fe6a8" : strength > 33 ? "#ffdf6e" : "#ff8f7d";
  paintShape(pen, roundedBox(-21, 8.2, 38, disorder > 0 ? 9 : 6.4, 1.5), EDGE);
  bar(strength + margin, 9.2, 4.4, `${colour}70`);
  bar(strength - margin, 9.2, 4.4, colour);
  bar(disorder, 14.2, 2.4, "#f0a8ff");
}
