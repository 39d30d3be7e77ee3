/** Moving a unit, step by step. It chooses each step from its seat's knowledge, which the step before has corrected. */
import { courseTo } from "../command/course.ts";
import { setRoute } from "../command/desk.ts";
import { heldByEnemy, inEnemyZone, stackAt } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import { BARRED, canOverrun, isFull, lacksEscort, pointsAfter } from "../model/movement.ts";
import { ACTED } from "../model/pieces.ts";
import type { KnownUnit } from "../view/view.ts";
import { captureBy } from "./cities.ts";
import { drawReactions } from "./fire.ts";
import { destroy, step } from "./forces.ts";
import type { Piece, Staff, World } from "./world.ts";

/** A unit in the middle of its activation. */
export interface Actor {
  readonly unit: Piece;
  readonly staff: Staff;
  /** Its owner's record of it. */
  readonly self: KnownUnit;
  points: number;
  /** Whether it has stepped into an enemy's zone, which ends its movement. */
  pinned: boolean;
  /** Whether it stops short of an enemy's zone. */
  wary: boolean;
}

export type Halt = "arrived" | "tired" | "contact" | "no room" | "no route" | "no escort" | "destroyed";

/** Goes toward a tile for as long as it can this turn. */
export function march(world: World, actor: Actor, goal: Tile): Halt {
  const { unit, staff, self } = actor;
  const { board } = world;
  while (unit.tile !== goal) {
    if (actor.pinned) return "contact";
    const route = courseTo(staff.view, self, goal);
    if (!route) return "no route";
    setRoute(staff, self, route);
    const next = route[0];
    const held = heldByEnemy(board, unit.side, next);
    const zone = inEnemyZone(board, unit.side, next);
    if ((held && !canOverrun(board, unit, next)) || (zone && actor.wary)) return "contact";
    if (actor.points > 0 && !held && isFull(board, next)) return "no room";
    if (actor.points > 0 && lacksEscort(board, unit, next)) return "no escort";
    const left = pointsAfter(board, unit, actor.points, next);
    if (left === BARRED) return "tired";
    actor.points = left;
    self.route = route.slice(1);
    actor.pinned = zone;
    enter(world, unit, next);
    if (unit.strength === 0) return "destroyed";
  }
  return "arrived";
}

/** Steps onto a tile of the unit's own accord: helpless enemies on it die, those beside it react, and a city there falls. */
export function enter(world: World, unit: Piece, tile: Tile): void {
  unit.spent |= ACTED;
  if (heldByEnemy(world.board, unit.side, tile))
    for (const enemy of stackAt(world.board, tile)) destroy(world, enemy, "overrun");
  step(world, unit, tile, "march");
  drawReactions(world, unit);
  if (unit.strength > 0) captureBy(world, unit);
}
