/** Carrying out one action, whether it came from a Task, a Reflex or a Posture. */
import { aimOf } from "../command/conditions.ts";
import { isParked } from "../command/course.ts";
import { setOrder, setRoute } from "../command/desk.ts";
import { foreignCity, heldByEnemy, heldByFriend } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { canOverrun, isFull } from "../model/movement.ts";
import type { Action } from "../model/orders.ts";
import { ACTED, type Stance } from "../model/pieces.ts";
import { UNITS } from "../model/table.ts";
import { approach } from "../view/approach.ts";
import type { Setback } from "../view/events.ts";
import { inRange, isAirfield } from "../view/unit-faults.ts";
import { raid, runFlak } from "./air.ts";
import { assault } from "./assault.ts";
import { bombard } from "./fire.ts";
import { step } from "./forces.ts";
import { publish } from "./glimpse.ts";
import { type Actor, enter, type Halt, march } from "./march.ts";
import { openMission } from "./rockets.ts";
import type { World } from "./world.ts";

/** An action is done, goes on next turn, waited for friends, or has become impossible. */
export type Result = "done" | "ongoing" | "waited" | Setback;

export function perform(world: World, actor: Actor, action: Action): Result {
  const { unit, staff } = actor;
  if (action.do === "stand") return adopt(world, actor, action.stance);
  if (action.do === "emplace") {
    unit.works = 1;
    return adopt(world, actor, "hold");
  }
  const aim = aimOf(staff.view, action);
  if (aim === undefined) return "target lost";
  if (action.do === "move") return unit.type === UNITS.bomber ? fly(world, actor, aim) : move(world, actor, action.via);
  if (action.do === "attackTile") return attackTile(world, actor, aim);
  if (action.do === "attackUnit") return attackUnit(world, actor, aim);

  if (!inRange(staff.view, actor.self, aim)) return "out of range";
  if (action.do === "barrage")
    return openMission(world, actor, aim, action.dangerClose ?? false) ? "done" : "danger close";
  if (action.do === "strike" && !foreignCity(staff.view.board, unit.side, aim)) return "target lost";
  if (heldByFriend(staff.view.board, unit.side, aim)) return "waited";
  if (unit.type !== UNITS.bomber || runFlak(world, unit, aim))
    (action.do === "strike" ? raid : bombard)(world, unit, aim);
  return "ongoing";
}

export function adopt(world: World, { unit }: Actor, stance: Stance): Result {
  unit.stance = stance;
  publish(world, unit);
  return "done";
}

/** Only a Task has several waypoints, and it drops each as the unit reaches it. */
function move(world: World, actor: Actor, via: readonly Tile[]): Result {
  const { staff, self } = actor;
  for (let leg = 0; leg < via.length; leg++) {
    if (leg > 0 && self.order?.do === "move") setOrder(staff, self, { ...self.order, via: via.slice(leg) });
    const halt = march(world, actor, via[leg]);
    if (halt !== "arrived") return resultOf(actor, halt);
  }
  return "done";
}

function fly(world: World, { unit, staff, self }: Actor, city: Tile): Result {
  if (city === unit.tile) return "done";
  if (!isAirfield(staff.view, self, city) || heldByEnemy(world.board, unit.side, city)) return "no route";
  if (isFull(world.board, city)) return "no room";
  unit.spent |= ACTED;
  step(world, unit, city, "flight");
  return "done";
}

function attackTile(world: World, actor: Actor, target: Tile): Result {
  const { board } = world;
  const { unit } = actor;
  const halt = march(world, actor, target);
  if (halt === "arrived") return "done";
  if (halt !== "contact" || distance(board.grid, unit.tile, target) !== 1) return resultOf(actor, halt);
  // Beside its goal with no movement left, or pinned short of a tile with nobody to fight, it goes on next turn.
  if (!strike(world, actor, target)) return "ongoing";
  const won = board.count[target] === 0 || canOverrun(board, unit, target);
  if (won && unit.strength > 0) enter(world, unit, target);
  return "done";
}

function attackUnit(world: World, actor: Actor, target: Tile): Result {
  const { staff, self } = actor;
  const way = approach(staff.view, self, target);
  if (!way?.inReach) return "out of reach";
  setRoute(staff, self, way.route);
  const halt = march(world, actor, target);
  if (halt === "arrived" || halt === "destroyed" || strike(world, actor, target)) return "done";
  return halt === "contact" ? halt : "out of reach";
}

/** Attacks the tile, if an enemy that can fight is on it and the unit is beside it with movement left. */
function strike(world: World, { unit, staff, self, points }: Actor, target: Tile): boolean {
  const { board } = world;
  const beside = points > 0 && distance(board.grid, unit.tile, target) === 1;
  if (!beside || !heldByEnemy(board, unit.side, target) || canOverrun(board, unit, target)) return false;
  setRoute(staff, self);
  assault(world, unit, target);
  return true;
}

/** What becomes of a march that ended before its goal. */
function resultOf({ unit, staff, self, heed }: Actor, halt: Exclude<Halt, "arrived">): Result {
  if (halt === "tired" || halt === "destroyed") return "ongoing";
  if (halt === "contact" && unit.stance === "advance" && !heed) {
    setRoute(staff, self);
    return "ongoing";
  }
  return halt === "no room" && !isParked(staff.view, self.route[0]) ? "waited" : halt;
}
