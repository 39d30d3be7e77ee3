/** What a unit did in the turn just played, and how it stands after it. Deeds are read from its own seat's news. */
import { stackAt } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { flood } from "../../model/movement.ts";
import type { UnitId } from "../../model/pieces.ts";
import { canAttack, type UnitType } from "../../model/table.ts";
import type { Piece, World } from "../../rules/world.ts";
import type { Event } from "../../view/events.ts";

/** The tiles that an event shows a unit acting against. */
export type Deed = (event: Event, unit: UnitId) => Tile | undefined;

export const attacked: Deed = (event, unit) =>
  event.type === "clash" && (event.attacker?.unit === unit || event.supporters.includes(unit))
    ? event.defender?.tile
    : undefined;

/** A mission of Rockets counts when it opens, and at its aim. */
export const fired: Deed = (event, unit) => {
  if (event.type === "fires") return event.unit === unit && event.what === "opened" ? event.aim : undefined;
  const isShot = event.type === "bombardment" || event.type === "strike";
  return isShot && event.attacker?.unit === unit ? event.tile : undefined;
};

/** By anybody's guns, Bombers or Rockets. */
export const shelled: Deed = (event, unit) => {
  const parties = event.type === "salvo" ? event.hits : event.type === "bombardment" ? [event.defender] : [];
  return parties.find((party) => party?.unit === unit)?.tile;
};

export const trapped: Deed = (event, unit) =>
  event.type === "destroyed" && event.unit === unit && event.fate === "no retreat" ? event.tile : undefined;

export function deedsOf({ staffs }: World, { id, owner }: Piece, deed: Deed): Tile[] {
  const staff = staffs[owner];
  return staff ? staff.news.events.flatMap((event) => deed(event, staff.ids[id]) ?? []) : [];
}

/** An enemy that holds ground and could attack the unit next turn, unless a friend in its stack would take the blow. */
export function assailantOf({ board }: World, unit: Piece): Piece | undefined {
  const fights = (type: UnitType): boolean => type.line && canAttack(type);
  if (stackAt(board, unit.tile).some(({ id, type }) => id !== unit.id && fights(type))) return undefined;
  return board.units.find((enemy) => {
    if (!enemy || enemy.owner < 0 || enemy.side === unit.side || !fights(enemy.type)) return false;
    if (distance(board.grid, enemy.tile, unit.tile) > 2 * enemy.type.move) return false;
    const { points } = flood(board, enemy);
    return board.grid.neighbours[unit.tile].some((tile) => points[tile] > 0);
  });
}
