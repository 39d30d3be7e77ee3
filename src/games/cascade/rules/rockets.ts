/** Area fire. A mission is two salvos on one aim, and each hits everyone in its blast, friends too. */
import { drawFrom } from "../../../core/draw.ts";
import { amendDuty } from "../command/desk.ts";
import { stackAt } from "../model/board.ts";
import { effective, salvoLoss } from "../model/clash.ts";
import { type Tile, tilesWithin } from "../model/grid.ts";
import { coverOf } from "../model/odds.ts";
import { ACTED } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { isUnsafe, needsCheckFire } from "../view/fire-plan.ts";
import { inRange } from "../view/unit-faults.ts";
import { inSight } from "../view/view.ts";
import { partySeen, reckon, shake, wound } from "./exchange.ts";
import { destroy } from "./forces.ts";
import { publish } from "./glimpse.ts";
import type { Actor } from "./march.ts";
import type { World } from "./world.ts";

/** Fires the first salvo, unless it is unsafe and nobody has accepted that. Says whether it fired. */
export function openMission(world: World, actor: Actor, aim: Tile, dangerClose: boolean): boolean {
  const { staff, self } = actor;
  const withheld = !dangerClose && isUnsafe(staff.view, aim);
  staff.news.events.push({ type: "fires", unit: self.id, aim, what: withheld ? "withheld" : "opened" });
  if (withheld) return false;
  amendDuty(staff, self, { salvo: dangerClose ? { aim, dangerClose } : { aim } });
  salvo(world, actor, aim);
  return true;
}

/** Fires the second salvo, unless a friend has come too near or the Rockets have been driven out of range. */
export function finishMission(world: World, actor: Actor): void {
  const { staff, self } = actor;
  if (!self.duty.salvo) return;
  const { aim, dangerClose } = self.duty.salvo;
  amendDuty(staff, self, { salvo: undefined });
  if (!dangerClose && needsCheckFire(staff.view, aim))
    staff.news.events.push({ type: "fires", unit: self.id, aim, what: "checked" });
  else if (inRange(staff.view, self, aim)) salvo(world, actor, aim);
}

function salvo(world: World, { unit: rockets }: Actor, aim: Tile): void {
  const { board } = world;
  const { scatter, blast, disorder } = RULES.rockets;
  const spread = tilesWithin(board.grid, aim, scatter);
  const tile = spread[drawFrom(world.dice, world.turn, rockets.mark, "scatter", spread.length)];
  const victims = tilesWithin(board.grid, tile, blast).flatMap((within) => stackAt(board, within));
  rockets.spent |= ACTED;
  const losses = victims.map((unit) => {
    shake(unit, effective(disorder, rockets));
    return wound(unit, salvoLoss(rockets, unit.type, coverOf(board, unit) + RULES.clash.worksCover * unit.works));
  });
  for (const staff of world.staffs) {
    const { side } = staff.view;
    const hits = victims.flatMap(
      (unit, n) => partySeen(staff, unit, side === rockets.side || side === unit.side ? losses[n] : undefined) ?? [],
    );
    const attacker = partySeen(staff, rockets);
    const fell = side === rockets.side || inSight(staff.view, tile) ? tile : undefined;
    if (attacker || fell !== undefined || hits.length > 0)
      staff.news.events.push({ type: "salvo", attacker, tile: fell, hits });
  }
  publish(world, rockets);
  for (const unit of victims) {
    if (unit.side === rockets.side) publish(world, unit);
    else reckon(world, unit, rockets.side);
  }
  for (const unit of victims) if (unit.strength === 0) destroy(world, unit, "losses");
}
