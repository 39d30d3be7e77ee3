/** Cities: roofs by size inside a ring of the owner's colour, and a name plate with its marks. */
import { contains, type Frame, type Pen } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import { NEUTRAL } from "../../model/pieces.ts";
import type { CitySize } from "../../model/table.ts";
import { scatter } from "./field.ts";
import type { Occupation } from "./occupation.ts";
import { centreOf, type Scene, WATCHED } from "./scene.ts";
import { disc, paintShape, roundedBox, SANS, SERIF, sprite, stamp } from "./sprites.ts";
import { FLAME, SHIELD } from "./symbols.ts";

type City = Scene["cities"][number];

const PLANS: Readonly<Record<CitySize, { radius: number; houses: number; lettering: number }>> = {
  town: { radius: 0.44, houses: 5, lettering: 0.92 },
  city: { radius: 0.53, houses: 10, lettering: 1 },
  metropolis: { radius: 0.63, houses: 17, lettering: 1.06 },
  ruins: { radius: 0.42, houses: 6, lettering: 0.88 },
};
const STAR = "M0-1L.26-.34L.97-.3L.42.15L.6.84L0 .46L-.6.84L-.42.15L-.97-.3L-.26-.34Z";
const OBELISK = "M0-1.05L.3-.65L.42.55H.75V.95H-.75V.55H-.42L-.3-.65Z";
/** The width of a chip beside a name, in heights of its lettering. */
const CHIP = 2.3;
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
        if (city.size === "ruins") paintRuins(pen, city);
        else if (size === tile) paintRoofs(pen, city);
        else paintShape(pen, disc(0, 0, 0.7 * PLANS[city.size].radius), seatLook(city.owner).colour, "#fffaeb", 0.1);
      },
    );
    pen.globalAlpha = fog[city.tile] === WATCHED ? 1 : 0.62;
    stamp(pen, picture, at.x * tile, at.y * tile);
  }
  pen.globalAlpha = 1;
}

/** From far off, only capitals, Landmarks and cities on their way to revolt are named. */
export function paintNames(frame: Frame, { grid, cities }: Scene): void {
  const { pen, tile, ratio } = frame;
  for (const city of cities) {
    const at = centreOf(grid, city.tile);
    const notable = city.landmark || city.capital !== null || city.occupation?.revoltsIn !== undefined;
    if (!contains(frame, at, 2 + (130 * ratio) / tile) || (tile < 18 * ratio && !notable)) continue;
    const size = Math.round(PLANS[city.size].lettering * Math.max(10.5 * ratio, Math.min(16 * ratio, tile * 0.26)));
    const key = `name ${[city.name, city.size, city.owner, city.landmark, city.capital, city.idle, size, ...Object.values(city.occupation ?? {})]}`;
    const picture = sprite(key, size * (0.8 * city.name.length + (city.occupation ? 13 : 8)), size * 2.2, (pen) =>
      paintPlate(pen, city, size),
    );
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

/** Roofless walls on scorched ground. */
function paintRuins(pen: Pen, { tile }: City): void {
  const { radius, houses } = PLANS.ruins;
  pen.setLineDash([0.07, 0.1]);
  paintShape(pen, disc(0, 0, radius), "#a9a08e", "#4f493e", 0.045);
  pen.setLineDash([]);
  for (let house = 0; house < houses; house++) {
    const away = (radius - 0.13) * Math.sqrt((house + 0.3) / houses);
    const angle = house * GOLDEN_ANGLE + (tile % 4);
    const foot = `M${away * Math.cos(angle) - 0.08} ${away * Math.sin(angle) + 0.07}`;
    const wall = house % 2 ? "v-.17l.05.03l.02.07l.05-.02l.04.05" : "v-.05l.05-.04l.03.03l.03-.11l.05.04";
    paintShape(pen, `${foot}${wall}V${away * Math.sin(angle) + 0.07}Z`, "#5d564c", "#27231d", 0.014);
  }
}

/** An occupied city's plate has its Integration as a bar beneath, and chips for its Unrest and the garrison that it lacks. */
function paintOccupation(
  pen: Pen,
  { integration, unrest, short, revoltsIn }: Occupation,
  width: number,
  size: number,
): void {
  if (integration < 100) {
    paintShape(pen, roundedBox(-width / 2, size * 0.6, width, size * 0.42, size * 0.15), "#1d1a14");
    pen.fillStyle = "#9fe6a8";
    pen.fillRect(-width / 2 + size * 0.1, size * 0.7, ((width - size * 0.2) * integration) / 100, size * 0.22);
  }
  pen.font = `700 ${size * 0.85}px ${SANS}`;
  const chip = (left: number, mark: string, text: string, fill: string, ink: string): void => {
    paintShape(pen, roundedBox(left, -size * 0.62, CHIP * size, size * 1.24, size * 0.25), fill, "#1d1a14", size / 14);
    pen.fillStyle = ink;
    pen.fillText(text, left + size * 1.08, size * 0.06, size * 1.1);
    paintIcon(pen, mark, ink, left + size * 0.6, size * 0.42);
  };
  const [fill, ink] = revoltsIn === undefined ? ["#f7f0dc", "#33291c"] : ["#c81e26", "#fff"];
  if (unrest > 0) chip(width / 2, FLAME, `${unrest}`, fill, ink);
  if (short > 0) chip(-width / 2 - CHIP * size, SHIELD, `−${short}`, "#f5a623", "#241b08");
}

function paintIcon(pen: Pen, shape: string, colour: string, x: number, size: number): void {
  pen.save();
  pen.translate(x, 0);
  pen.scale(size, size);
  paintShape(pen, shape, colour);
  pen.restore();
}

function paintPlate(
  pen: Pen,
  { name, size: rank, owner, landmark, capital, idle, occupation }: City,
  size: number,
): void {
  const look = seatLook(owner);
  const [fill, ink] = owner === NEUTRAL ? ["#f7f0dc", "#33291c"] : [look.colour, look.ink];
  const gold = ink === "#fff" ? "#ffdc7a" : "#8a5a00";
  const marks: (readonly [shape: string, colour: string, size: number])[] = [];
  if (owner !== NEUTRAL) marks.push([look.shape, ink, 0.26]);
  if (capital !== null) marks.push([STAR, gold, 0.48]);
  if (landmark) marks.push([OBELISK, gold, 0.46]);
  const text = rank === "metropolis" ? name.toUpperCase() : rank === "ruins" ? `${name} (ruins)` : name;
  pen.font = `${rank === "ruins" ? "italic" : 700} ${size}px ${SERIF}`;
  pen.textAlign = "left";
  const width = pen.measureText(text).width + size * (0.7 + 0.92 * marks.length);
  paintShape(pen, roundedBox(-width / 2, -size * 0.62, width, size * 1.24, size * 0.25), fill, "#1d1a14", size / 14);
  pen.fillStyle = ink;
  pen.fillText(text, -width / 2 + size * (0.35 + 0.92 * marks.length), size * 0.06);
  for (const [index, [shape, colour, scale]] of marks.entries())
    paintIcon(pen, shape, colour, -width / 2 + size * (0.68 + 0.92 * index), size * scale);
  if (occupation) paintOccupation(pen, occupation, width, size);
  if (idle) paintShape(pen, disc(width / 2, -size * 0.55, size * 0.32), "#ffd257", "#171b21", size / 12);
}
