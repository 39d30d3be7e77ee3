/** Fire that is not returned: a bombardment, and a reaction against an enemy that steps beside a unit. */
import { drawFrom } from "../../../core/draw.ts";
import { sideBit, stackAt } from "../model/board.ts";
import { bombardDisorder, bombardLoss, DRAWS, defenderLoss, disorderFrom, perMille, shareOf } from "../model/clash.ts";
import type { Tile } from "../model/grid.ts";
import { asItIs, attackOf, bestDefender, defenceOf } from "../model/odds.ts";
import { ACTED, REACTED } from "../model/pieces.ts";
import { canAttack, RULES } from "../model/table.ts";
import { inSight } from "../view/view.ts";
import { type Exchange, partiesSeen, partySeen, settle, shake, wound } from "./exchange.ts";
import { publish } from "./glimpse.ts";
import type { Piece, World } from "./world.ts";

export function bombard(world: World, gun: Piece, target: Tile): void {
  gun.spent |= ACTED;
  const exchange = shell(world, gun, target);
  for (const staff of world.staffs) {
    const { attacker, defender } = exchange
      ? partiesSeen(staff, exchange)
      : { attacker: partySeen(staff, gun), defender: undefined };
    const tile = staff.view.side === gun.side || inSight(staff.view, target) ? target : undefined;
    // A gun's end never carries a loss: that would tell it whether anybody was under its blind fire.
    const firing = attacker && { unit: attacker.unit, tile: attacker.tile };
    if (firing || tile !== undefined) staff.news.events.push({ type: "bombardment", attacker: firing, defender, tile });
  }
  if (exchange) settle(world, exchange);
  else publish(world, gun);
}

/** Each enemy stack beside a unit that has just stepped fires on it with its strongest unit that is ready to. */
export function drawReactions(world: World, mover: Piece): void {
  const { grid, control } = world.board;
  const enemies = ~sideBit(mover.side);
  for (const tile of grid.neighbours[mover.tile]) {
    const reactor = control[tile] & enemies ? readiest(world, tile, mover) : undefined;
    if (reactor) react(world, reactor, mover);
    if (mover.strength === 0) return;
  }
}

function shell({ board, dice, turn }: World, gun: Piece, target: Tile): Exchange | undefined {
  const defender = bestDefender(board, gun, target, asItIs);
  if (!defender) return undefined;
  const stack = stackAt(board, target);
  const disorder = bombardDisorder(gun, drawFrom(dice, turn, gun.mark, "bombard", DRAWS));
  for (const unit of stack) shake(unit, disorder);
  return {
    attacker: gun,
    defender,
    stack,
    attackerLoss: 0,
    defenderLoss: wound(defender, bombardLoss(gun, defender.type)),
  };
}

function readiest({ board }: World, tile: Tile, mover: Piece): Piece | undefined {
  let best: Piece | undefined;
  let most = 0;
  for (let unit = board.units[board.first[tile]]; unit; unit = board.units[unit.next]) {
    const watchful = unit.stance === "hold" || unit.stance === "entrench";
    if (!watchful || !unit.type.line || !canAttack(unit.type) || unit.spent & (ACTED | REACTED)) continue;
    const weight = attackOf(board, unit, mover);
    if (weight <= most) continue;
    most = weight;
    best = unit;
  }
  return best;
}

function react(world: World, reactor: Piece, mover: Piece): void {
  const { board } = world;
  reactor.spent |= REACTED;
  const weight = perMille(attackOf(board, reactor, mover), RULES.clash.reaction);
  const share = shareOf(weight, defenceOf(board, mover, mover, reactor));
  const r = drawFrom(world.dice, world.turn, reactor.mark, "reaction", DRAWS);
  shake(mover, disorderFrom(share));
  const loss = wound(mover, defenderLoss(share, r, mover.type));
  const exchange: Exchange = {
    attacker: reactor,
    defender: mover,
    stack: [mover],
    attackerLoss: 0,
    defenderLoss: loss,
  };
  for (const staff of world.staffs) {
    const { attacker, defender } = partiesSeen(staff, exchange);
    if (attacker || defender) staff.news.events.push({ type: "reaction", attacker, defender });
  }
  settle(world, exchange);
}
