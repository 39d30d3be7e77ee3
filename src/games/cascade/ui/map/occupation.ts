/** How far a city is from being settled, as its owner knows it. */
import { type Board, stackAt } from "../../model/board.ts";
import { garrisonShort, isIntegrated } from "../../model/economy.ts";
import type { City } from "../../model/pieces.ts";
import { CITY_TABLE, RULES, UNITS } from "../../model/table.ts";

export interface Occupation {
  readonly integration: number;
  readonly unrest: number;
  /** The garrison points that it lacks. */
  readonly short: number;
  /** The Upkeeps until it is integrated, if a Cadre is at work in it. */
  readonly settlesIn: number | undefined;
  /** The Upkeeps until it revolts, if nothing changes and it ever would. */
  readonly revoltsIn: number | undefined;
}

/** Nothing for a city that is integrated and quiet. */
export function occupationOf(board: Board, city: City): Occupation | undefined {
  const { integration, unrest } = city;
  if (isIntegrated(city) && unrest === 0) return undefined;
  const short = garrisonShort(board, city);
  const rise = RULES.economy.unrest.step * short;
  const working = stackAt(board, city.tile).some(({ type, owner }) => type === UNITS.cadre && owner === city.owner);
  const settlesIn =
    working && !isIntegrated(city) ? Math.ceil((100 - integration) / CITY_TABLE[city.size].integration) : undefined;
  const boilsIn = Math.ceil((100 - unrest) / rise);
  // Integration comes first in an Upkeep, and ends the need for a garrison.
  const revoltsIn = unrest >= 100 ? 1 : boilsIn < (settlesIn ?? Number.POSITIVE_INFINITY) ? boilsIn : undefined;
  return { integration, unrest, short, settlesIn, revoltsIn };
}
