/**
 * Feeds cheap targets beside valuable ones. An attacker that goes by the odds alone takes the Scout every time, and
 * spends on 12 Works the blow that would have fallen on 100. Once the army has its orders, each valuable unit that will
 * be in the enemy's reach gets a Scout beside it, on the side from which the blow would come.
 */
import type { Plan } from "../../ai/doctrine/plan.ts";
import type { Soldier } from "../../ai/staff/desk.ts";
import { nearest } from "../../ai/staff/places.ts";
import { scout } from "../../ai/staff/scouting.ts";
import { distance } from "../../model/grid.ts";
import { type UnitId, worthOf } from "../../model/pieces.ts";
import { canAttack } from "../../model/table.ts";
import { REMEMBERED } from "../../view/view.ts";
import { attackersOf, dispatch, spareScouts } from "./pickets.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** Each decoy, and the enemies that could have struck the unit that it covers. */
  decoys: { readonly unit: UnitId; readonly threats: UnitId[] }[];
}

/** The least Works that are worth covering: three Scouts' worth. */
const VALUABLE = 36;
/** What it gives for each enemy that could take the bait, and for each tile nearer to them, as points of strength. */
const TAKER = 100;
const NEARER = 60;

export const decoy: Trick<Notes> = {
  name: "decoy",
  skew: { tilesPerScout: 500 },
  notes: () => ({ decoys: [] }),
  steps: [{ before: scout, run: feed }],
  played: ({ decoys }, { events }) =>
    decoys.flatMap(({ unit, threats }) => attackersOf(events, unit).filter((id) => threats.includes(id))).length,
};

function feed(plan: Plan, notes: Notes): void {
  const { view, survey, posted, crowd, soldiers } = plan;
  const atStake = ({ unit, post = unit.tile }: Soldier): number =>
    worthOf(unit) < VALUABLE ? 0 : Math.floor((worthOf(unit) * survey.onArmour[post]) / (1 + unit.type.defence));
  const wards = soldiers.filter((soldier) => atStake(soldier) > 0).sort((a, b) => atStake(b) - atStake(a));
  notes.decoys = [];
  for (const ward of new Set(wards.map(({ unit, post = unit.tile }) => post))) {
    const threats = survey.foes.filter(
      ({ unit, reach }) => unit.sight !== REMEMBERED && canAttack(unit.type) && reach.includes(ward),
    );
    const whence = threats.map(({ unit }) => unit.tile);
    const picket = dispatch(plan, "Offer a decoy", spareScouts(plan), (post, { unit }) => {
      const alone = !posted[post] && crowd[post] === Number(post === unit.tile);
      if (!alone || distance(view.board.grid, post, ward) !== 1) return undefined;
      const takers = threats.filter(({ reach }) => reach.includes(post)).length;
      return takers > 0 ? TAKER * takers - NEARER * nearest(plan, post, whence) - unit.strength : undefined;
    });
    if (picket) notes.decoys.push({ unit: picket.unit, threats: threats.map(({ unit }) => unit.id) });
  }
}
