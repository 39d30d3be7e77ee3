/** How far a city is from being settled, as its owner knows it. */
import type { Board } from "../../model/board.ts";
import { garrisonShort, isIntegrated } from "../../model/economy.ts";
import type { City } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";

export interface Occupation {
  readonly integration: number;
  readonly unrest: number;
  /** The garrison points that it lacks. */
  readonly short: number;
  /** The Upkeeps until it revolts, if nothing changes and it ever would. */
  readonly revoltsIn: number | undefined;
}

/** Nothing for a city that is integrated and quiet. */
export function occupationOf(board: Board, city: City): Occupation | undefined {
  const { integration, unrest } = city;
  if (isIntegrated(city) && unrest === 0) return undefined;
  const short = garrisonShort(board, city);
  const rise = RULES.economy.unrest.step * short;
  const revoltsIn = unrest >= 100 ? 1 : rise > 0 ? Math.ceil((100 - unrest) / rise) : undefined;
  return { integration, unrest, short, revoltsIn };
}
