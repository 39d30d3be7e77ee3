/** Moving a unit, step by step. It chooses each step from its seat's knowledge, which the step before has corrected. */
import { courseTo, type Heed, SHUNNED } from "../command/course.ts";
import { setRoute } from "../command/desk.ts";
import { heldByEnemy, inEnemyZone, stackAt } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import { BARRED, canOverrun, isFull, lacksEscort, pointsLeft } from "../model/movement.ts";
import { ACTED } from "../model/pieces.ts";
import type { KnownUnit } from "../view/view.ts";
import { captureBy } from "./cities.ts";
import { drawReactions } from "./fire.ts";
import { destroy, step } from "./forces.ts";
import { knownAs, type Piece, type Staff, type World } from "./world.ts";

/** A unit in the middle of its activation. */
export interface Actor {
  readonly unit: Piece;
  readonly staff: Staff;
  /** Its owner's record of it. */
  readonly self: KnownUnit;
  points: number;
  /** Whether it has stepped into an enemy's zone, which ends its movement. */
  pinned: boolean;
  /** What it keeps off, when a Posture or a Reflex moves it. */
  heed: Heed | undefined;
}

export type Halt = "arrived" | "tired" | "contact" | "no room" | "no route" | "no escort" | "destroyed";

/** Goes toward a tile for as long as it can this turn. */
export function march(world: World, actor: Actor, goal: Tile): Halt {
  const { unit, staff, self } = actor;
  const { board } = world;
  while (unit.tile !== goal) {
    if (actor.pinned) return "contact";
    const route = courseTo(staff.view, self, goal, actor.heed);
    if (!route) return "no route";
    setRoute(staff, self, route);
    const next = route[0];
    const held = heldByEnemy(board, unit.side, next);
    const zone = inEnemyZone(board, unit.side, next);
    if ((held && !canOverrun(board, unit, next)) || actor.heed?.(next) === SHUNNED) return "contact";
    if (actor.points === 0) return "tired";
    const full = !held && isFull(board, next);
    const oncoming = full ? oncomingFrom(world, actor, next) : undefined;
    if (full && !oncoming) return "no room";
    if (lacksEscort(board, unit, next)) return "no escort";
    const left = pointsLeft(board, unit, actor.points, next);
    if (left === BARRED) return "tired";
    if (oncoming) makeWay(world, actor, oncoming);
    actor.points = left;
    self.route = route.slice(1);
    actor.pinned = zone;
    enter(world, unit, next);
    if (unit.strength === 0) return "destroyed";
  }
  return "arrived";
}

/** Two full stacks that face each other would wait for ever, so a unit changes places with one that is coming its way. */
function oncomingFrom({ board }: World, { unit, staff }: Actor, tile: Tile): Piece | undefined {
  if (!isFull(board, unit.tile)) return undefined;
  return stackAt(board, tile).find(
    (other) =>
      other.owner === unit.owner &&
      !(other.spent & ACTED) &&
      knownAs(staff, other)?.route[0] === unit.tile &&
      !lacksEscort(board, other, unit.tile),
  );
}

/** The step is all that the oncoming unit does this turn. */
function makeWay(world: World, { unit, staff }: Actor, oncoming: Piece): void {
  const known = knownAs(staff, oncoming);
  if (known) setRoute(staff, known, known.route.slice(1));
  enter(world, oncoming, unit.tile);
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
