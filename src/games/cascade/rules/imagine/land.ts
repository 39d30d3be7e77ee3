/**
 * The ground and cities that a seat has not seen, invented to agree with what is public: there are as many cities as
 * the total Standing calls for, and each rival holds as much as its score says.
 */
import type { Draw } from "../../../../core/draw.ts";
import { sideOf } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { CITY, groundOf, UNEXPLORED } from "../../model/ground.ts";
import { BLANK_LEDGER, type City, NEUTRAL, type Site, standingOf } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import { inSight, type KnownCity, ownCities, type View } from "../../view/view.ts";

export interface Land {
  readonly ground: Uint8Array;
  readonly cities: ReadonlyMap<Tile, City>;
}

/** Nothing impassable is invented, so no plan fails for a wall that was made up. */
const OPEN_COUNTRY = [groundOf("plain"), groundOf("forest"), groundOf("hill"), groundOf("marsh")];
/** The side of a square of invented ground that is all of one kind. */
const PATCH = 3;
/** An invented city looks at this many sites for one that is `SPACING` from every other city. */
const TRIES = 6;
const SPACING = 4;

export function imagineLand(view: View, draw: Draw): Land {
  const ground = view.board.ground.slice();
  const cities = new Map<Tile, City>();
  for (const known of view.board.cities.values()) cities.set(known.tile, recall(view, known));
  for (const tile of unknownSites(view, draw)) {
    cities.set(tile, unowned({ tile, name: "Unknown", size: "town", landmark: false, capital: null }));
    ground[tile] = CITY;
  }
  fillGround(view, ground, draw);
  matchStandings(view, [...cities.values()]);
  for (const city of cities.values()) if (city.owner !== view.seat && city.owner !== NEUTRAL) settle(view, city);
  return { ground, cities };
}

function unowned({ tile, name, size, landmark, capital }: Site): City {
  return {
    tile,
    name,
    size,
    landmark,
    capital,
    owner: NEUTRAL,
    industry: 1,
    founder: NEUTRAL,
    loyalty: 0,
    ...BLANK_LEDGER,
  };
}

function recall(view: View, { seen: _seen, ...known }: KnownCity): City {
  const industry = known.size === "ruins" ? 0 : Math.max(1, known.industry);
  const owner = view.out.includes(known.owner) && !inSight(view, known.tile) ? NEUTRAL : known.owner;
  return Object.assign(unowned(known), known, { industry, owner });
}

/** Another seat's city is taken to be integrated and at work. */
function settle({ board, scores }: View, city: City): void {
  if (city.founder === NEUTRAL) city.founder = city.owner;
  city.integration = 100;
  city.build = scores[board.sides[city.owner]].site === city.tile ? "greatWork" : "infantry";
  city.repeat = true;
}

function unknownSites({ board: { grid, ground, cities }, gazette, turn }: View, draw: Draw): Tile[] {
  const taken = [...cities.keys()];
  const wanted = Math.floor((gazette.totalStanding - standingIn([...cities.values()])) / RULES.standing.city);
  const free: Tile[] = [];
  for (let tile = 0; wanted > 0 && tile < grid.size; tile++) if (ground[tile] === UNEXPLORED) free.push(tile);
  for (let n = 0; n < wanted && free.length > 0; n++) {
    let index = 0;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      index = draw(turn, n * TRIES + attempt, "imagined city", free.length);
      if (taken.every((other) => distance(grid, other, free[index]) >= SPACING)) break;
    }
    taken.push(free[index]);
    free[index] = free[free.length - 1];
    free.pop();
  }
  return taken.slice(cities.size);
}

/** Each kind of open country is as common in the unknown as it is in the known. */
function fillGround({ board: { grid }, turn }: View, ground: Uint8Array, draw: Draw): void {
  const samples = [OPEN_COUNTRY[0]];
  for (let tile = 0; tile < grid.size; tile++)
    if (ground[tile] !== UNEXPLORED && OPEN_COUNTRY.includes(ground[tile])) samples.push(ground[tile]);
  const across = Math.ceil(grid.width / PATCH);
  const patches = new Uint8Array(across * Math.ceil(grid.height / PATCH)).fill(UNEXPLORED);
  for (let tile = 0; tile < grid.size; tile++) {
    if (ground[tile] !== UNEXPLORED) continue;
    const patch = ((grid.y[tile] / PATCH) | 0) * across + ((grid.x[tile] / PATCH) | 0);
    if (patches[patch] === UNEXPLORED) patches[patch] = samples[draw(turn, patch, "imagined ground", samples.length)];
    ground[tile] = patches[patch];
  }
}

/** Changes the owners of cities out of sight. A rival gives up those farthest from home, and takes the nearest. */
function matchStandings(view: View, cities: readonly City[]): void {
  const { board, scores, out } = view;
  const hidden = cities.filter((city) => !inSight(view, city.tile) && city.size !== "ruins");
  const rivals = [...scores.keys()]
    .filter((side) => side !== view.side && !scores[side].out)
    .map((side) => {
      const isHeld = (city: City): boolean => sideOf(board, city.owner) === side;
      const held = cities.filter(isHeld);
      const seat = held.find(({ capital }) => capital !== null) ?? held.at(0);
      const home = seat?.tile ?? board.grid.size - 1 - (ownCities(view).at(0)?.tile ?? 0);
      const away = ({ tile }: City): number => (tile === scores[side].site ? -1 : distance(board.grid, home, tile));
      const nearest = hidden.toSorted((a, b) => away(a) - away(b));
      return { side, isHeld, nearest, short: scores[side].standing - standingIn(held) };
    });
  for (const rival of rivals)
    for (const city of rival.nearest.filter(rival.isHeld).reverse()) {
      if (rival.short >= 0) break;
      rival.short += standingOf(city);
      city.owner = NEUTRAL;
    }
  for (const { side, nearest, short } of rivals) {
    const seats = [...board.sides.keys()].filter((seat) => board.sides[seat] === side && !out.includes(seat));
    for (let left = short; ; ) {
      const fits = nearest.filter((city) => city.owner === NEUTRAL && standingOf(city) <= left);
      // A Landmark's Standing is no multiple of a plain city's, so the remainder tells whether one is missing.
      const city = fits.find((each) => (left - standingOf(each)) % RULES.standing.city === 0) ?? fits.at(0);
      if (!city) break;
      city.owner = seats.find((seat) => !cities.some(({ owner }) => owner === seat)) ?? seats[0];
      left -= standingOf(city);
    }
  }
}

function standingIn(cities: readonly City[]): number {
  return cities.reduce((sum, city) => sum + standingOf(city), 0);
}
