import { perMille } from "../../model/clash.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { CITY_TABLE, RULES, UNITS } from "../../model/table.ts";
import type { KnownCity } from "../../view/view.ts";
import type { Desk } from "./desk.ts";

/** A city that would come back integrated is worth its income again. */
export function cityValue({ view, weights, stakes }: Desk, city: KnownCity): number {
  if (city.size === "ruins") return 0;
  const gone = Math.floor((1000 * view.turn) / view.opening.schedule.horizon);
  const { works } = CITY_TABLE[city.size];
  const settled = city.owner === view.seat ? city.integration : city.founder === view.seat ? city.loyalty : 0;
  const value =
    perMille(works * (weights.incomeValue + perMille(weights.loyaltyValue, 10 * settled)), 1000 - (gone >> 1)) +
    perMille(perMille(standingOf(city), weights.standingValue), 1000 + gone) +
    (city.industry >= UNITS.armour.industry ? weights.industryValue : 0);
  return (stakes.get(city.tile) ?? 0) + (city.owner === NEUTRAL ? value : perMille(value, weights.rivalValue));
}

/** Tiles to the nearest of some others. */
export function nearest({ view: { board } }: Desk, tile: Tile, others: readonly Tile[]): number {
  let least = board.grid.size;
  for (const other of others) least = Math.min(least, distance(board.grid, tile, other));
  return least;
}

/** Whether a tile was empty when it was last seen, recently enough that a garrison would still be remembered. */
export function wasEmpty({ view: { board, turn }, memory: { seen } }: Desk, tile: Tile): boolean {
  if (seen[tile] === turn) return board.count[tile] === 0;
  const recent = seen[tile] > 0 && turn - seen[tile] < RULES.sight.forgetAfter;
  return recent && !board.units.some((unit) => unit?.tile === tile);
}
