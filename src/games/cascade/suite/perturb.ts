/**
 * Cascade's side of the audit: what a seat should not know, worked out from the true board and the written sight
 * rules. It never asks the seat's knowledge or `report` what is hidden.
 */
import type { Draw } from "../../../core/draw.ts";
import type { Seat } from "../../../core/game.ts";
import type { Perturbation } from "../../../lab/suite.ts";
import { type Board, unitsOf } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import type { Staff, World } from "../rules/world.ts";
import { exposureOf, type Vantage, vantageOf } from "./perturb/exposure.ts";
import { lookoutOf } from "./perturb/lookout.ts";
import { type Fog, SECRETS } from "./perturb/secrets.ts";

const KINDS = Object.keys(SECRETS);
/** Some kinds need an enemy in sight, so a few are tried. */
const TRIES = 4;
/** More units than a seat meets while a twin is followed. */
const ID_GAP = 2000;

export function perturb(world: World, seat: Seat, draw: Draw): Perturbation<World> | undefined {
  const vantage = vantageOf(world, world.board.sides[seat]);
  const fog = fogOf(world, vantage, draw);
  const draws = Array.from({ length: TRIES }, () => KINDS[fog.roll(KINDS.length)]);
  const what = keepingIds(fog.rivals, () => draws.find((kind) => SECRETS[kind](fog)));
  return what === undefined ? undefined : { what, exposed: exposureOf(vantage, world) };
}

/** Units that rivals meet through a change are numbered apart, so their replayed orders still name the right ones. */
function keepingIds<T>(rivals: readonly Staff[], change: () => T): T {
  const next = rivals.map((staff) => staff.nextId);
  for (const staff of rivals) staff.nextId += ID_GAP;
  const result = change();
  for (const [index, staff] of rivals.entries()) staff.nextId = next[index];
  return result;
}

function fogOf(world: World, { side, roll, cities, fought }: Vantage, draw: Draw): Fog {
  const { board } = world;
  const standing = roll.map((unit) => ({ unit, tiles: [unit.tile] }));
  const { sighted, adjacent } = lookoutOf(board, side, standing, cities);
  const tiles = outwardFrom(board, sighted);
  const rank = new Map(tiles.map((tile, index) => [tile, index]));
  const others = unitsOf(board)
    .filter((unit) => unit.side !== side)
    .sort((a, b) => (rank.get(a.tile) ?? 0) - (rank.get(b.tile) ?? 0));
  const seen = others.filter(({ tile, mark }) => sighted.has(tile) && !fought.has(mark));
  const beyond = tiles.slice(sighted.size);
  let rolls = 0;
  return {
    world,
    rivals: world.staffs.filter((_, seat) => board.sides[seat] !== side && !world.out.includes(seat)),
    unseen: others.filter(({ tile }) => !sighted.has(tile)),
    distant: seen.filter(({ tile }) => !adjacent.has(tile)),
    adjacent: seen.filter(({ tile }) => adjacent.has(tile)),
    dark: beyond.filter((tile) => board.count[tile] === 0 && !board.cities.has(tile)),
    unseenCities: beyond.flatMap((tile) => board.cities.get(tile) ?? []),
    roll: (below) => draw(world.turn, rolls++, "perturb", below),
  };
}

/** These tiles, then all the others, nearest to them first. */
function outwardFrom({ grid }: Board, start: ReadonlySet<Tile>): Tile[] {
  const reached = new Set(start);
  for (const tile of reached) for (const next of grid.neighbours[tile]) reached.add(next);
  return [...reached];
}
