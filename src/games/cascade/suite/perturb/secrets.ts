/**
 * Everything that Cascade hides from a side, each as a way to change it. Changes go through the rules' own doors
 * where there is one, so their owners know of them, and a door that tells too much is caught in the act.
 */

import { setOrder } from "../../command/desk.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { groundOf, STEP_COST } from "../../model/ground.ts";
import { type City, NEUTRAL, STANCES } from "../../model/pieces.ts";
import { CITY_SIZES, RULES, TERRAINS, UNIT_KINDS, UNITS } from "../../model/table.ts";
import { destroy, raise, step } from "../../rules/forces.ts";
import { publish, publishCity } from "../../rules/glimpse.ts";
import { orderCity } from "../../rules/production.ts";
import { knownAs, type Piece, type Staff, type World } from "../../rules/world.ts";
import { BAND, bandOf } from "./lookout.ts";

/** A world as it lies before one side. Lists of units and tiles are sorted with the nearest to its sight first. */
export interface Fog {
  readonly world: World;
  /** The staffs of the other sides' seats that are still playing. */
  readonly rivals: readonly Staff[];
  /** Other sides' units: out of sight; in sight but not adjacent; adjacent. None of the seen fought last turn. */
  readonly unseen: readonly Piece[];
  readonly distant: readonly Piece[];
  readonly adjacent: readonly Piece[];
  /** Tiles out of sight with no unit or city on them. */
  readonly dark: readonly Tile[];
  readonly unseenCities: readonly City[];
  /** A fresh number from 0 up to but excluding `below`. */
  roll(below: number): number;
}

/** Changes the world, and says whether it found anything to change. */
type Change = (fog: Fog) => boolean;

const WILD = TERRAINS.filter((terrain) => terrain !== "unexplored" && terrain !== "city");

export const SECRETS: Readonly<Record<string, Change>> = {
  "an unseen unit's condition": (fog) => given(nearish(fog, fog.unseen), (unit) => wear(fog, unit)),
  "an unseen unit's Stance and works": (fog) => given(nearish(fog, fog.unseen), (unit) => restance(fog, unit)),
  "an unseen unit's place": (fog) =>
    given(nearish(fog, fog.unseen.filter(isOwned)), (unit) =>
      given(openTile(fog), (tile) => step(fog.world, unit, tile, "march")),
    ),
  "an unseen unit's life": (fog) => given(nearish(fog, fog.unseen), (unit) => destroy(fog.world, unit, "losses")),
  "the number of unseen units": (fog) =>
    given(openTile(fog), (tile) => {
      const owner = anyOf(fog, fog.rivals).view.seat;
      raise(fog.world, { kind: anyOf(fog, UNIT_KINDS), owner, tile }, fog.world.turn);
    }),
  "a distant unit's condition": (fog) => given(nearish(fog, fog.distant), (unit) => wear(fog, unit)),
  "a distant unit's Stance and works": (fog) => given(nearish(fog, fog.distant), (unit) => restance(fog, unit)),
  "an adjacent unit's strength within its band": (fog) =>
    given(nearish(fog, fog.adjacent), (unit) => {
      const top = 100 - BAND * bandOf(unit.strength);
      wear(fog, unit, top - fog.roll(Math.min(BAND, top)));
    }),
  "an enemy's standing order": (fog) =>
    given(nearish(fog, [...fog.adjacent, ...fog.distant, ...fog.unseen].filter(isOwned)), (unit) => reorder(fog, unit)),
  "ground out of sight": (fog) => given(nearish(fog, fog.dark), (tile) => landscape(fog, tile)),
  "an unseen city's size and Industry": (fog) =>
    given(nearish(fog, fog.unseenCities), (city) => {
      Object.assign(city, { size: anyOf(fog, CITY_SIZES), industry: 1 + (city.industry % 4) });
      publishCity(fog.world, city);
    }),
  "an enemy city's production": (fog) => {
    const staff = anyOf(fog, fog.rivals);
    const cities = [...fog.world.board.cities.values()].filter(({ owner }) => owner === staff.view.seat);
    const { tile, build, industry } = anyOf(fog, cities);
    const others = UNIT_KINDS.filter((kind) => kind !== build && UNITS[kind].industry <= industry);
    orderCity(fog.world, staff, { city: tile, build: anyOf(fog, others), repeat: fog.roll(2) === 0 });
    return true;
  },
  "an enemy's Works and Manpower": (fog) => {
    Object.assign(anyOf(fog, fog.rivals).view, { works: fog.roll(300), manpower: fog.roll(300) });
    return true;
  },
  "the count of units ever raised": ({ world, roll }) => {
    for (let gaps = 1 + roll(9); gaps > 0; gaps--) world.board.units.push(undefined);
    return true;
  },
  "the dice": ({ world, roll }) => {
    Object.assign(world, { dice: world.dice.map((word) => word ^ roll(1 << 30)) });
    return true;
  },
};

function wear(fog: Fog, unit: Piece, strength = 1 + fog.roll(100)): void {
  unit.strength = strength;
  unit.disorder = fog.roll(101);
  publish(fog.world, unit);
}

function restance(fog: Fog, unit: Piece): void {
  unit.stance = anyOf(fog, STANCES);
  unit.works = (unit.works + 1) % (RULES.works + 1);
  publish(fog.world, unit);
}

/** A march gets another last waypoint, and so the same Initiative; any other order is cancelled, or one is given. */
function reorder(fog: Fog, unit: Piece): void {
  const staff = fog.world.staffs[unit.owner];
  const self = knownAs(staff, unit);
  const tile = openTile(fog);
  if (!self || tile === undefined) return;
  const { order } = self;
  if (order?.do === "move") setOrder(staff, self, { ...order, via: [...order.via.slice(0, -1), tile] });
  else setOrder(staff, self, order ? null : { do: "move", via: [tile] });
}

/** Explored or not: what a side remembers of a tile must not follow the truth until it looks again. */
function landscape(fog: Fog, centre: Tile): void {
  const { grid, ground } = fog.world.board;
  const patch = new Set(tilesWithin(grid, centre, fog.roll(4)));
  for (const tile of fog.dark) if (patch.has(tile)) ground[tile] = groundOf(anyOf(fog, WILD));
}

function openTile(fog: Fog): Tile | undefined {
  const open = fog.dark.filter((tile) => STEP_COST[fog.world.board.ground[tile]] > 0);
  return nearish(fog, open);
}

function isOwned({ owner }: Piece): boolean {
  return owner !== NEUTRAL;
}

/** Leaks are likeliest just beyond sight, so the start of a list is drawn most often. */
function nearish<T>({ roll }: Fog, list: readonly T[]): T | undefined {
  return list.length === 0 ? undefined : list[roll(1 + roll(list.length))];
}

function anyOf<T>({ roll }: Fog, list: readonly T[]): T {
  return list[roll(list.length)];
}

function given<T>(found: T | undefined, change: (value: T) => unknown): boolean {
  return found !== undefined && change(found) !== false;
}
