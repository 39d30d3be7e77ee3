/** Whether an agent's blows fall where they do most, or on whatever is easiest. */
import { heldByEnemy, sideBit, tilesHeld } from "../../model/board.ts";
import { attackerLoss, DRAWS, defenderLoss } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { approach } from "../../view/approach.ts";
import { predict } from "../../view/predictor.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** There is a choice to get wrong when the best target offers this many times the poorest. */
const CHOICE = 2;

export const valueHit: CascadeTripwire = {
  measure: "Works that its attacks could expect to destroy, over the most that was in reach",
  of: "attacks with a choice",
  limit: { least: 0.7 },
  read: reading(choices),
};

/** A target that would cost more than it gave is not on offer. Stacks are judged where they stood as orders were given. */
function* choices(turns: Iterable<Turn>): Generator<number> {
  for (const { view, update } of turns) {
    const { board } = view;
    for (const event of update.events) {
      if (event.type !== "clash") continue;
      const [unit, victim] = [event.attacker, event.defender].map((party) => board.units[party?.unit ?? 0]);
      if (unit?.owner !== view.seat || !victim || board.cities.has(victim.tile)) continue;
      const hit = heldByEnemy(board, view.side, victim.tile) ? exchangeAt(view, unit, victim.tile) : undefined;
      if (!hit) continue;
      const offers = tilesHeld(board, unit.tile, 2 * unit.type.move, ~sideBit(view.side) & ~sideBit(NEUTRAL))
        .filter((tile) => approach(view, unit, tile)?.inReach)
        .flatMap((tile) => exchangeAt(view, unit, tile) ?? [])
        .flatMap(({ dealt, taken }) => (dealt >= taken ? dealt : []));
      const most = Math.max(hit.dealt, ...offers);
      if (most > CHOICE * Math.min(hit.dealt, ...offers)) yield hit.dealt / most;
    }
  }
}

/** What each side would lose in a lone attack, at the middle draw, in hundredths of Works. */
function exchangeAt(view: View, unit: KnownUnit, tile: Tile): { dealt: number; taken: number } | undefined {
  const odds = predict(view, unit, tile, [])?.high;
  if (!odds) return undefined;
  const { defender, share } = odds;
  return {
    dealt: defender.type.works * Math.min(defender.strength, defenderLoss(share, DRAWS / 2, defender.type)),
    taken: unit.type.works * Math.min(unit.strength, attackerLoss(share, DRAWS / 2, unit.type)),
  };
}
