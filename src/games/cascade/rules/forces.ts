/** The three things that can happen to a unit's place in the world: it is raised, it steps, and it is destroyed. */
import { type Board, enrol, lift, place, sideBit, sideOf, sightRadius } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import type { UnitId } from "../model/pieces.ts";
import { RULES, UNITS } from "../model/table.ts";
import type { Deployment } from "../model/theatre.ts";
import type { Fate, Gait } from "../view/events.ts";
import { inSight, type KnownUnit, REMEMBERED } from "../view/view.ts";
import { forget, glimpse, publish } from "./glimpse.ts";
import { moveWatcher, postWatcher } from "./sight.ts";
import { knownAs, type Piece, type Staff, type World } from "./world.ts";

export function makePiece(board: Board, id: UnitId, deployment: Deployment, fielded: number, mark: number): Piece {
  const { kind, owner, tile, strength = 100, disorder = 0, works = 0, unsupplied = 0, stance = "hold" } = deployment;
  const [type, side] = [UNITS[kind], sideOf(board, owner)];
  return {
    id,
    type,
    owner,
    side,
    tile,
    next: 0,
    strength,
    disorder,
    works,
    unsupplied,
    stance,
    fielded,
    spent: 0,
    banked: 0,
    mark,
  };
}

/** Puts a new unit on the board. `fielded` is the first turn in which it can act. */
export function raise(world: World, deployment: Deployment, fielded: number): Piece {
  const { board } = world;
  const { tile } = deployment;
  const mark = (fielded * RULES.stack + board.count[tile]) * board.grid.size + tile;
  const unit = makePiece(board, board.units.length, deployment, fielded, mark);
  enrol(board, unit);
  place(board, unit, tile);
  publish(world, unit);
  postWatcher(world, unit.side, tile, sightRadius(board, unit), 1);
  return unit;
}

/** Moves a unit to a neighbouring tile, or flies it to a city, and lets every seat see what it can of that. */
export function step(world: World, unit: Piece, to: Tile, gait: Gait): void {
  const { board } = world;
  const from = unit.tile;
  const oldRadius = sightRadius(board, unit);
  lift(board, unit);
  place(board, unit, to);
  unit.works = 0;
  for (const staff of world.staffs) {
    const known = seenAs(staff, unit);
    if (known && inSight(staff.view, to)) tellOfStep(staff, known, to, gait);
    glimpse(staff, unit);
    if (staff.view.side !== unit.side) continue;
    moveWatcher(world, staff, from, oldRadius, to, sightRadius(board, unit));
    sizeUpNeighbours(world, staff, to);
  }
}

export function destroy(world: World, unit: Piece, fate: Fate): void {
  const { board } = world;
  const { type, owner, tile } = unit;
  lift(board, unit);
  board.units[unit.id] = undefined;
  for (const staff of world.staffs) {
    const known = seenAs(staff, unit);
    if (!known) continue;
    staff.news.events.push({ type: "destroyed", unit: known.id, kind: type.kind, owner, tile, fate });
    forget(staff, known);
  }
  postWatcher(world, unit.side, tile, sightRadius(board, unit), -1);
}

/** A seat's record of a unit, if the unit is in its sight. */
export function seenAs(staff: Staff, unit: Piece): KnownUnit | undefined {
  const known = knownAs(staff, unit);
  return known?.sight === REMEMBERED ? undefined : known;
}

function tellOfStep({ news: { events } }: Staff, known: KnownUnit, to: Tile, gait: Gait): void {
  const last = events.at(-1);
  if (last?.type === "moved" && last.unit === known.id && last.gait === gait) last.path.push(to);
  else events.push({ type: "moved", unit: known.id, gait, path: [known.tile, to] });
}

function sizeUpNeighbours({ board: { grid, holder, first, units } }: World, staff: Staff, tile: Tile): void {
  const enemies = ~sideBit(staff.view.side);
  for (const beside of grid.neighbours[tile]) {
    if ((holder[beside] & enemies) === 0) continue;
    for (let unit = units[first[beside]]; unit; unit = units[unit.next]) glimpse(staff, unit);
  }
}
