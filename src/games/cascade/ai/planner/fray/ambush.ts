/**
 * Orders that use the enemy's Initiative. A marching unit acts before one that attacks, so a soldier that stands may
 * aim at an enemy who is not yet in reach, and strikes only if it comes.
 */
import { shareOf } from "../../../model/clash.ts";
import { distance } from "../../../model/grid.ts";
import { groundOf } from "../../../model/ground.ts";
import { attackInto, defenceOn } from "../../../model/odds.ts";
import type { Order } from "../../../model/orders.ts";
import { RULES } from "../../../model/table.ts";
import { REMEMBERED } from "../../../view/view.ts";
import { best } from "../../staff/best.ts";
import type { Soldier } from "../../staff/desk.ts";
import type { Council } from "../council.ts";

const OPEN_GROUND = groundOf("plain");
/** The least share of the fight, per mille, for which it leaves its place. */
const FAVOURABLE = 450;

/** The enemy that could come to it, and that it would fight best. Guns and their screens stay as they are. */
export function ambushFor({ view, survey, posted }: Council, { unit }: Soldier): Order | undefined {
  const { grid } = view.board;
  if (unit.type.move < 2 || posted[unit.tile]?.some((one) => one.unit.type.range > 0)) return undefined;
  const within = unit.type.armoured ? 2 : 1;
  const quarry = best(survey.foes, ({ unit: foe, force }) => {
    const away = distance(grid, foe.tile, unit.tile);
    if (foe.sight === REMEMBERED || away <= within || away > within + foe.type.move + 1) return undefined;
    if (foe.type.initiative + RULES.initiative.march <= unit.type.initiative) return undefined;
    const share = shareOf(
      attackInto(OPEN_GROUND, unit.type, unit, foe.type),
      defenceOn(OPEN_GROUND, foe.type, unit, unit.type),
    );
    return share >= FAVOURABLE ? share - 60 * away - (force >> 3) : undefined;
  });
  if (!quarry) return undefined;
  const action = { do: "attackUnit", target: quarry.unit.id } as const;
  return { do: "stand", stance: "entrench", alternative: { when: { is: "threatened", within }, action } };
}
