/**
 * A war in mid-course on the grand map: 40 cities and 300 units a seat, and standing orders for every one of them.
 * Half of each army starts at the front, and the rest has a long march to it over unexplored ground.
 */
import type { Seat } from "../../../../core/game.ts";
import { generate } from "../../maps/generate.ts";
import type { FormationOrders, PostingOrders, Posture } from "../../model/duty.ts";
import { distance, type Grid, gridOf, type Tile } from "../../model/grid.ts";
import { CITY, STEP_COST } from "../../model/ground.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNIT_KINDS, UNITS, type UnitKind } from "../../model/table.ts";
import type { Deployment, Settlement, Theatre } from "../../model/theatre.ts";
import { type KnownUnit, ownUnits, type View } from "../../view/view.ts";

const SEATS = [0, 1];
const CITIES = 40;
/** The cities nearest to the enemy, from which the groups at the front set out. */
const FRONT = 6;

const GROUP: Partial<Record<UnitKind, number>> = {
  scout: 2,
  infantry: 14,
  antitank: 2,
  armour: 4,
  battery: 4,
  rockets: 1,
  flak: 1,
  cadre: 1,
  depot: 1,
};
const KINDS = UNIT_KINDS.flatMap((kind) => Array<UnitKind>(GROUP[kind] ?? 0).fill(kind));

/** What each ten groups do. The even ones start at the front. */
const JOBS = [
  "posting",
  "posting",
  "screen",
  "formation",
  "formation",
  "formation",
  "reserve",
  "march",
  "posting",
  "garrison",
] as const;

/** `scale` multiplies the number of units. */
export function campaign(scale = 1): Theatre {
  const theatre = generate("grand", "campaign", SEATS);
  const grid = gridOf(theatre.width, theatre.height);
  const owners = new Map<Tile, Seat>();
  for (const seat of SEATS) {
    const half = byDepth(theatre, seat, theatre.cities).slice(-theatre.cities.length / 2);
    const others = half.filter(({ capital }, rank) => capital === null && (rank < FRONT || rank % 2 === 0));
    for (const { tile } of others.slice(0, CITIES - 1)) owners.set(tile, seat);
  }
  const cities = theatre.cities.map((city, index) => {
    const owner = owners.get(city.tile);
    return owner === undefined ? city : { ...city, owner, industry: 1 + (index % 3) };
  });
  const units = theatre.units.filter(({ owner, tile }) => owner === NEUTRAL && !owners.has(tile));
  const taken = new Set<Tile>();
  for (let group = 0; group < scale * JOBS.length; group++) {
    for (const seat of SEATS) {
      const tiles = quarters(grid, theatre.ground, baseOf({ ...theatre, cities }, seat, group), taken);
      units.push(...KINDS.map((kind, n): Deployment => ({ kind, owner: seat, tile: tiles[n % tiles.length] })));
    }
  }
  return { ...theatre, cities, units, schedule: { horizon: theatre.schedule.horizon, dominion: null } };
}

/** A seat's first orders in a campaign. It needs to give no more. */
export function campaignOrders(theatre: Theatre, view: View): Orders {
  const army = ownUnits(view);
  const units: UnitOrders[] = [];
  const formations: FormationOrders[] = [];
  const postings: PostingOrders[] = [];
  const sanctions = { engagement: "favourable", seize: "free", fires: "approved" } as const;
  for (let id = 0; id * KINDS.length < army.length; id++) {
    const members = army.slice(id * KINDS.length, (id + 1) * KINDS.length);
    const job = JOBS[id % JOBS.length];
    const [base, at] = [baseOf(theatre, view.seat, id), baseOf(theatre, 1 - view.seat, id - (id % 2))];
    const reserve = { is: "reserve", at, radius: 6 } as const;
    if (job === "posting") {
      const requisition = { ...GROUP, infantry: 20 };
      postings.push({ id, name: `Front ${id}`, at, weight: 1 + (id % 3), requisition, sanctions, advance: true });
      units.push(...members.map((unit) => ({ unit: unit.id, posting: id })));
    } else if (job === "formation") {
      const pace = id % JOBS.length === 5 ? "free" : "concentrated";
      const posture = { is: "march", to: at, followOn: reserve } as const;
      formations.push({ id, name: `Corps ${id}`, posture, sanctions: { ...sanctions, pace } });
      units.push(...members.map((unit) => ({ unit: unit.id, formation: id })));
    } else {
      const homes = ownedBy(theatre, view.seat);
      const postureOf = (unit: KnownUnit, n: number): Posture => {
        if (unit.type === UNITS.scout) return { is: "survey" };
        if (unit.type === UNITS.flak) return { is: "escort", unit: members[n + 1].id };
        if (job === "garrison") return { is: "garrison", city: homes[(id + n) % homes.length].tile };
        if (job === "screen") return { is: "screen", from: base, to: baseOf(theatre, view.seat, id + 2) };
        return job === "reserve" ? reserve : { is: "march", to: at, followOn: reserve };
      };
      units.push(...members.map((unit, n) => ({ unit: unit.id, posture: postureOf(unit, n) })));
    }
  }
  return { units, formations, postings };
}

function baseOf(theatre: Theatre, seat: Seat, group: number): Tile {
  const cities = ownedBy(theatre, seat);
  const [half, front] = [Math.floor(group / 2), group < JOBS.length ? FRONT : 2 * FRONT];
  return cities[group % 2 === 0 ? half % front : front + ((5 * half) % (cities.length - front))].tile;
}

function ownedBy(theatre: Theatre, seat: Seat): Settlement[] {
  const owned = theatre.cities.filter(({ owner }) => owner === seat);
  return byDepth(theatre, seat, owned);
}

/** From the enemy's capital to the seat's own. */
function byDepth({ width, height, cities: all }: Theatre, seat: Seat, cities: readonly Settlement[]): Settlement[] {
  const grid = gridOf(width, height);
  const [own, enemy] = [seat, 1 - seat].map((owner) => all.find(({ capital }) => capital === owner)?.tile ?? 0);
  const depth = ({ tile }: Settlement): number => distance(grid, tile, enemy) - distance(grid, tile, own);
  return cities.toSorted((a, b) => depth(a) - depth(b) || (seat === 0 ? a.tile - b.tile : b.tile - a.tile));
}

/** The free tiles nearest to a city by land, enough for a group at two to a tile. */
function quarters(grid: Grid, ground: Uint8Array, city: Tile, taken: Set<Tile>): Tile[] {
  const tiles: Tile[] = [];
  const open = new Set([city]);
  for (const tile of open) {
    if (ground[tile] !== CITY && !taken.has(tile)) {
      taken.add(tile);
      if (2 * tiles.push(tile) >= KINDS.length) break;
    }
    for (const next of grid.neighbours[tile]) if (STEP_COST[ground[next]] > 0) open.add(next);
  }
  return tiles;
}
