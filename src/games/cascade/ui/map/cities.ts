/** Cities: roofs by size inside a ring of the owner's colour, and a name plate with its marks. */
import { contains, type Frame, type Pen } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import { NEUTRAL } from "../../model/pieces.ts";
import type { CitySize } from "../../model/table.ts";
import { scatter } from "./field.ts";
import { centreOf, type Scene, WATCHED } from "./scene.ts";
import { disc, paintShape, roundedBox, SERIF, sprite, stamp } from "./sprites.ts";

type City = Scene["cities"][number];

const PLANS: Readonly<Record<CitySize, { radius: number; houses: number; lettering: number }>> = {
  town: { radius: 0.44, houses: 5, lettering: 0.92 },
  city: { radius: 0.53, houses: 10, lettering: 1 },
  metropolis: { radius: 0.63, houses: 17, lettering: 1.06 },
  ruins: { radius: 0.42, houses: 6, lettering: 0.88 },
};
const STAR = "M0-1L.26-.34L.97-.3L.42.15L.6.84L0 .46L-.6.84L-.42.15L-.97-.3L-.26-.34Z";
const OBELISK = "M0-1.05L.3-.65L.42.55H.75V.95H-.75V.55H-.42L-.3-.65Z";
const GOLDEN_ANGLE = 2.39996;

/** From far off a city is a dot of its owner's colour. Out of sight it is dimmed: it may have changed hands. */
export function paintCities(frame: Frame, { grid, cities, fog }: Scene): void {
  const { pen, tile } = frame;
  for (const city of cities) {
    const at = centreOf(grid, city.tile);
    if (!contains(frame, at, 1 + (12 * frame.ratio) / tile)) continue;
    const size = Math.max(tile, 16 * frame.ratio);
    const picture = sprite(
      `city ${city.size} ${city.owner} ${city.tile % 4} ${tile} ${size}`,
      1.5 * size,
      1.5 * size,
      (pen) => {
        pen.scale(size, size);
        if (size === tile) paintRoofs(pen, city);
        else paintShape(pen, disc(0, 0, 0.7 * PLANS[city.size].radius), seatLook(city.owner).colour, "#fffaeb", 0.1);
      },
    );
    pen.globalAlpha = fog[city.tile] === WATCHED ? 1 : 0.62;
    stamp(pen, picture, at.x * tile, at.y * tile);
  }
  pen.globalAlpha = 1;
}

/** From far off, only capitals and Landmarks are named. */
export function paintNames(frame: Frame, { grid, cities }: Scene): void {
  const { pen, tile, ratio } = frame;
  for (const city of cities) {
    const at = centreOf(grid, city.tile);
    if (!contains(frame, at, 2 + (90 * ratio) / tile) || (tile < 18 * ratio && !city.landmark && city.capital === null))
      continue;
    const size = Math.round(PLANS[city.size].lettering * Math.max(10.5 * ratio, Math.min(16 * ratio, tile * 0.26)));
    const key = `name ${[city.name, city.size, city.owner, city.landmark, city.capital, city.idle, size]}`;
    const picture = sprite(key, size * (0.8 * city.name.length + 6), size * 1.6, (pen) => paintPlate(pen, city, size));
    stamp(pen, picture, at.x * tile, (at.y + 0.32) * tile + size * 0.64);
  }
}

function paintRoofs(pen: Pen, { size, owner, tile }: City): void {
  const { radius, houses } = PLANS[size];
  paintShape(pen, disc(0, 0, radius), undefined, "rgb(251 246 230 / 75%)", 0.12);
  paintShape(pen, disc(0, 0, radius), "#e4d3ad", owner === NEUTRAL ? "#7b7261" : seatLook(owner).colour, 0.065);
  const spots = Array.from({ length: houses }, (_, house) => {
    const away = (radius - 0.13) * Math.sqrt((house + 0.3) / houses);
    const angle = house * GOLDEN_ANGLE + (tile % 4);
    return { house, x: away * Math.cos(angle), y: away * Math.sin(angle) + 0.03 };
  });
  for (const { house, x, y } of spots.sort((a, b) => a.y - b.y)) {
    const tall = house === 0 ? 0.2 : 0.08 + 0.04 * scatter(house, 3);
    const eaves = `M${x - 0.075} ${y + 0.05 - tall}`;
    paintShape(pen, `${eaves}h.15v${tall}h-.15Z`, "#faf3df", "#4b3a26", 0.014);
    const roof = house === 0 ? `${eaves}l.075-.15l.075.15Z` : `${eaves}m-.015 0l.04-.075h.1l.04.075Z`;
    paintShape(pen, roof, scatter(house, 4) < 0.7 ? "#b9603f" : "#77808c", "#4b3a26", 0.014);
  }
}

function paintPlate(pen: Pen, { name, size: rank, owner, landmark, capital, idle }: City, size: number): void {
  const look = seatLook(owner);
  const [fill, ink] = owner === NEUTRAL ? ["#f7f0dc", "#33291c"] : [look.colour, look.ink];
  const gold = ink === "#fff" ? "#ffdc7a" : "#8a5a00";
  const marks: (readonly [shape: string, colour: string, size: number])[] = [];
  if (owner !== NEUTRAL) marks.push([look.shape, ink, 0.26]);
  if (capital !== null) marks.push([STAR, gold, 0.48]);
  if (landmark) marks.push([OBELISK, gold, 0.46]);
  const text = rank === "metropolis" ? name.toUpperCase() : name;
  pen.font = `700 ${size}px ${SERIF}`;
  pen.textAlign = "left";
  const width = pen.measureText(text).width + size * (0.7 + 0.92 * marks.length);
  paintShape(pen, roundedBox(-width / 2, -size * 0.62, width, size * 1.24, size * 0.25), fill, "#1d1a14", size / 14);
  pen.fillStyle = ink;
  pen.fillText(text, -width / 2 + size * (0.35 + 0.92 * marks.length), size * 0.06);
  if (idle) paintShape(pen, disc(width / 2 + size * 0.1, -size * 0.35, size * 0.32), "#ffd257", "#171b21", size / 12);
  for (const [index, [shape, colour, scale]] of marks.entries()) {
    pen.save();
    pen.translate(-width / 2 + size * (0.68 + 0.92 * index), 0);
    pen.scale(size * scale, size * scale);
    paintShape(pen, shape, colour);
    pen.restore();
  }
}
