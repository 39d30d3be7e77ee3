/** What every kind of fighting has in common: the harm done, and what each seat is told of it. */
import type { Party } from "../view/events.ts";
import { destroy, seenAs } from "./forces.ts";
import { publish } from "./glimpse.ts";
import type { Piece, Staff, World } from "./world.ts";

export interface Exchange {
  readonly attacker: Piece;
  readonly defender: Piece;
  /** The defender's stack, or as much of it as takes part. */
  readonly stack: readonly Piece[];
  readonly attackerLoss: number;
  readonly defenderLoss: number;
}

/** Takes strength from a unit, and says how much it had to give. */
export function wound(unit: Piece, loss: number): number {
  const taken = Math.min(unit.strength, loss);
  unit.strength -= taken;
  return taken;
}

export function shake(unit: Piece, disorder: number): void {
  unit.disorder = Math.min(100, unit.disorder + disorder);
}

/** The ends of an exchange that a seat can see. */
export function partiesSeen(staff: Staff, exchange: Exchange): { attacker?: Party; defender?: Party } {
  const { attacker, defender } = exchange;
  const involved = staff.view.side === attacker.side || staff.view.side === defender.side;
  return {
    attacker: partySeen(staff, attacker, involved ? exchange.attackerLoss : undefined),
    defender: partySeen(staff, defender, involved ? exchange.defenderLoss : undefined),
  };
}

export function partySeen(staff: Staff, unit: Piece, loss?: number): Party | undefined {
  const known = seenAs(staff, unit);
  return known && { unit: known.id, tile: unit.tile, loss };
}

/** Each side gets an exact look at those of the other that it can see, and whoever has no strength left is destroyed. */
export function settle(world: World, { attacker, defender, stack }: Exchange): void {
  for (const unit of stack) reckon(world, unit, attacker.side);
  reckon(world, attacker, defender.side);
  for (const unit of stack) if (unit.strength === 0) destroy(world, unit, "losses");
  if (attacker.strength === 0) destroy(world, attacker, "losses");
}

/** Shows a unit exactly to the side that it has just fought, if that side can see it. */
export function reckon(world: World, unit: Piece, opponents: number): void {
  for (const staff of world.staffs) {
    const known = staff.view.side === opponents ? seenAs(staff, unit) : undefined;
    if (!known) continue;
    known.clashed = world.turn;
    staff.news.units.add(known.id);
  }
  publish(world, unit);
}
