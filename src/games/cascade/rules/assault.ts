/** The Clash: one unit attacks the stack beside it. */
import { drawFrom } from "../../../core/draw.ts";
import { stackAt } from "../model/board.ts";
import { attackerLoss, breaks, DRAWS, defenderLoss, disorderFrom, withdrawalLoss } from "../model/clash.ts";
import type { Tile } from "../model/grid.ts";
import { asItIs, type Odds, oddsOf, possibleSupporters } from "../model/odds.ts";
import { ACTED, isMobile, NEUTRAL, SUPPORTED } from "../model/pieces.ts";
import { isReadyToWithdraw, retreatTile } from "../model/retreat.ts";
import { RULES } from "../model/table.ts";
import { type Exchange, partiesSeen, settle, shake, wound } from "./exchange.ts";
import { destroy, seenAs, step } from "./forces.ts";
import { publish } from "./glimpse.ts";
import { abandon } from "./standing.ts";
import type { Piece, World } from "./world.ts";

export function assault(world: World, attacker: Piece, target: Tile): void {
  const { board } = world;
  const odds = oddsOf(board, attacker, target, possibleSupporters(board, attacker, target), asItIs);
  if (!odds) return;
  attacker.spent |= ACTED;
  const stack = stackAt(board, target);
  const refuge = stack.every(isReadyToWithdraw) ? retreatTile(board, target, attacker.tile) : undefined;
  if (refuge === undefined)
    clash(world, attacker, odds, drawFrom(world.dice, world.turn, attacker.mark, "clash", DRAWS));
  else withdraw(world, attacker, odds.defender, refuge);
}

/** Fights out an attack with a given draw. */
export function clash(
  world: World,
  attacker: Piece,
  { defender, supporters, share, resolve }: Odds<Piece>,
  r: number,
): void {
  const stack = stackAt(world.board, defender.tile);
  const broke = breaks(share, resolve, r);
  // Judged before anybody falls: the way out is the one that the attack preview showed.
  const refuge = broke ? retreatTile(world.board, defender.tile, attacker.tile) : undefined;
  for (const friend of supporters) {
    friend.spent |= SUPPORTED;
    publish(world, friend);
  }
  for (const unit of stack) shake(unit, disorderFrom(share));
  shake(attacker, disorderFrom(1000 - share));
  const exchange: Exchange = {
    attacker,
    defender,
    stack,
    attackerLoss: wound(attacker, attackerLoss(share, r, attacker.type)),
    defenderLoss: wound(defender, defenderLoss(share, r, defender.type)),
  };
  tell(world, exchange, supporters, broke ? "broke" : "held");
  settle(world, exchange);
  if (broke) rout(world, stack, refuge);
}

/** Drives a stack from its tile. Whatever has no refuge, or cannot move, is lost. */
export function rout(world: World, stack: readonly Piece[], refuge: Tile | undefined): void {
  for (const unit of stack) {
    if (unit.strength === 0) continue;
    if (refuge === undefined || !isMobile(unit))
      destroy(world, unit, unit.owner === NEUTRAL ? "surrendered" : "no retreat");
    else {
      step(world, unit, refuge, "retreat");
      abandon(world, unit, "broken");
    }
  }
}

function withdraw(world: World, attacker: Piece, defender: Piece, refuge: Tile): void {
  const stack = stackAt(world.board, defender.tile);
  const before = defender.strength;
  for (const unit of stack) {
    wound(unit, withdrawalLoss(unit.type));
    shake(unit, RULES.clash.withdrawalDisorder);
  }
  const exchange: Exchange = { attacker, defender, stack, attackerLoss: 0, defenderLoss: before - defender.strength };
  tell(world, exchange, [], "withdrew");
  settle(world, exchange);
  for (const unit of stack) if (unit.strength > 0) step(world, unit, refuge, "withdrawal");
}

function tell(
  world: World,
  exchange: Exchange,
  supporters: readonly Piece[],
  result: "held" | "broke" | "withdrew",
): void {
  for (const staff of world.staffs) {
    const { attacker, defender } = partiesSeen(staff, exchange);
    if (!attacker && !defender) continue;
    const seen: number[] = [];
    for (const friend of supporters) {
      const known = seenAs(staff, friend);
      if (known) seen.push(known.id);
    }
    // In the seat's own order: the strongest come first in the true one.
    seen.sort((a, b) => a - b);
    staff.news.events.push({ type: "clash", attacker, defender, supporters: seen, result: defender && result });
  }
}
