/** An enemy's Cadre, Depots and Bombers die when anybody enters their tile, even a Scout. */
import { heldByEnemy, isHelpless, stackAt } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { distance } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import { allowance, BARRED, flood } from "../../model/movement.ts";
import { canAttack, RULES } from "../../model/table.ts";
import { REMEMBERED } from "../../view/view.ts";
import { best } from "./best.ts";
import { danger } from "./danger.ts";
import { command, type Desk, type Soldier, unordered } from "./desk.ts";
import { isKeeping } from "./duty.ts";

/** The unit with least to lose goes, counting what it would have `forgone`, if the prize is worth more than that. Only one that can capture enters a city. */
export function overrun(desk: Desk, forgone?: (soldier: Soldier) => number): void {
  const { board, side } = desk.view;
  for (const prey of board.units) {
    if (!prey?.type.helpless || prey.sight === REMEMBERED || board.first[prey.tile] !== prey.id) continue;
    const { tile } = prey;
    if (!heldByEnemy(board, side, tile) || !isHelpless(board, tile)) continue;
    const prize = stackAt(board, tile).reduce((sum, { type }) => sum + desk.survey.worth[type.kind], 0);
    const city = board.ground[tile] === CITY;
    const raider = best(unordered(desk), (soldier) => {
      const { unit, worth } = soldier;
      if (!canAttack(unit.type) || isKeeping(soldier) || (city && !unit.type.line)) return undefined;
      if (distance(board.grid, unit.tile, tile) * RULES.movement.road > allowance(unit)) return undefined;
      if (flood(board, unit).points[tile] === BARRED) return undefined;
      const cost = perMille(worth, danger(desk, soldier, tile) + desk.weights.pace) + (forgone?.(soldier) ?? 0);
      return city || cost < prize ? -cost : undefined;
    });
    if (!raider) continue;
    command(desk, raider, tile, city ? { do: "attackTile", tile } : { do: "attackUnit", target: prey.id });
    desk.thoughts.push({ goal: `Overrun ${prey.type.name}`, verdict: "chosen", score: prize, at: tile });
  }
}
