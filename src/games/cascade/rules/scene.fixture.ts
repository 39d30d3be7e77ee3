/** Small positions for tests: a few rows of terrain, some units, and turns played through the real order checks. */
import { saltFromText } from "../../../core/secrets.ts";
import { stackAt } from "../model/board.ts";
import { CITY, groundOf } from "../model/ground.ts";
import { absorb, describe } from "../view/update.ts";
import { validate } from "../view/validate.ts";
import { startWorld } from "./start.ts";
import { resolve } from "./turn.ts";
import { knownAs } from "./world.ts";

const LEGEND = {
  ".": groundOf("plain"),
  f: groundOf("forest"),
  h: groundOf("hill"),
  m: groundOf("marsh"),
  "^": groundOf("mountain"),
  "~": groundOf("river"),
  o: groundOf("ford"),
  "=": groundOf("plain", true),
  "#": groundOf("river", true),
};

export const WIDTH = 24;
const HEIGHT = 20;
export const at = (x, y) => y * WIDTH + x;

/**
 * `rows` paint the top left of a 24×20 plain. `units` are `[kind, seat, x, y, extras]` and `cities` are
 * `[owner, x, y, extras]`. A seat that is given no city gets a town on the bottom row, out of the way.
 */
export function theatre({
  rows = [],
  units = [],
  cities = [],
  sides = [0, 1],
  horizon = 90,
  dominion = null,
  ...tracks
}) {
  const ground = new Uint8Array(WIDTH * HEIGHT).fill(LEGEND["."]);
  for (const [y, row] of rows.entries()) for (const [x, mark] of [...row].entries()) ground[at(x, y)] = LEGEND[mark];
  const homes = [...sides.keys()].filter((seat) => !cities.some(([owner]) => owner === seat));
  const sites = [
    ...cities,
    ...homes.map((seat) => [seat, Math.floor((seat * (WIDTH - 1)) / (sides.length - 1)), HEIGHT - 1]),
  ]
    .map(([owner, x, y, extras]) => {
      const plain = { name: `City ${x},${y}`, size: "town", landmark: false, capital: null, industry: 1 };
      return { ...plain, tile: at(x, y), owner, ...extras };
    })
    .sort((a, b) => a.tile - b.tile);
  for (const { tile } of sites) ground[tile] = CITY;
  const deployed = units.map(([kind, owner, x, y, extras]) => ({ kind, owner, tile: at(x, y), ...extras }));
  return {
    width: WIDTH,
    height: HEIGHT,
    sides,
    ground,
    cities: sites,
    units: deployed,
    schedule: { horizon, dominion, ...tracks },
  };
}

export function scene(position, dice = "dice") {
  const world = startWorld(theatre(position), saltFromText(dice));
  const report = (seat) => JSON.parse(JSON.stringify(describe(world.staffs[seat].view, world.staffs[seat].news)));
  let updates = world.staffs.map((_, seat) => report(seat));
  const views = updates.map((update) => absorb(undefined, update));
  const units = world.board.units.slice(1);
  /** What a seat knows of the nth unit of the position. */
  const known = (seat, n) => views[seat].board.units[knownAs(world.staffs[seat], units[n])?.id ?? 0];
  return {
    world,
    views,
    /** The true units, in the order that the position gave them. */
    units,
    known,
    update: (seat) => updates[seat],
    events: (seat, type) => updates[seat].events.filter((event) => !type || event.type === type),
    stack: (x, y) => stackAt(world.board, at(x, y)),
    alive: (n) => world.board.units[units[n].id] === units[n],
    /** Plays a turn. `byUnit` maps a unit's place in the position to its order; `bySeat` adds whole orders. */
    play(byUnit = {}, bySeat = []) {
      const orders = views.map((view, seat) => {
        const own = Object.entries(byUnit).filter(([n]) => units[n].owner === seat);
        const checked = validate(view, {
          units: own.map(([n, order]) => ({ unit: known(seat, n).id, order })),
          ...bySeat[seat],
        });
        if (!checked.ok) throw new Error(checked.reason);
        return checked.value;
      });
      resolve(world, orders);
      updates = views.map((_, seat) => report(seat));
      for (const [seat, update] of updates.entries()) absorb(views[seat], update);
    },
  };
}
