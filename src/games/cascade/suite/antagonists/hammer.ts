/**
 * Throws everything at one point. An opponent that shares its army among its fronts meets the whole of Hammer's with
 * a part of its own. Hammer expands as `doctrine` does until it has an army, and from then on all that is not keeping
 * a city gathers against one city of the rival's, goes in together, and moves on to the next.
 */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import type { Objective, Soldier } from "../../ai/staff/desk.ts";
import { enlist, freeSoldiers, marchTime } from "../../ai/staff/duty.ts";
import { perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The city that it is thrown at, and the units thrown. */
  point: Tile | null;
  head: UnitId[];
}

/** The force at which it starts to swing, and that below which it gives up and rebuilds. */
const WEIGHT = { begin: 1200, end: 700 };
/** Per mille of the head that must be near before it goes in, unless that is far more than the city calls for. */
const GATHERED = 550;
const AMPLE = 3;
/** Per mille by which the point that it has outranks a new one. A hammer that wavers never lands. */
const RESOLVE = 2000;
/** Units that must attack in one turn for that to be a blow. */
const BLOW = 3;

export const hammer: Trick<Notes> = {
  name: "hammer",
  notes: () => ({ point: null, head: [] }),
  steps: [{ before: formGroups, run: swing }],
  played({ point, head }, { events }) {
    const clashes = events.flatMap((event) =>
      event.type === "clash" && head.includes(event.attacker?.unit ?? 0) ? event : [],
    );
    const struck = new Set(clashes.flatMap(({ attacker, supporters }) => [attacker?.unit, ...supporters]));
    const entered = events.some(
      (event) => event.type === "moved" && head.includes(event.unit) && event.path.at(-1) === point,
    );
    return Number(struck.size >= BLOW || entered);
  },
};

function swing(plan: Plan, notes: Notes): void {
  const free = freeSoldiers(plan).filter(({ unit }) => unit.type.move > 1);
  const weight = free.reduce((sum, { force }) => sum + force, 0);
  const heavy = weight >= (notes.point === null ? WEIGHT.begin : WEIGHT.end);
  const chosen = heavy ? best(plan.objectives, (objective) => appeal(plan, objective, free, notes.point)) : undefined;
  notes.point = chosen?.tile ?? null;
  notes.head = [];
  if (!chosen) return;
  const need = Math.max(chosen.need, Math.min(AMPLE * chosen.need, perMille(weight, GATHERED)));
  const point = { ...chosen, need };
  plan.objectives[plan.objectives.indexOf(chosen)] = point;
  for (const soldier of free) {
    if (marchTime(plan, soldier, point) === UNREACHABLE) continue;
    enlist(soldier, point, "grouped");
    notes.head.push(soldier.unit.id);
  }
}

/** A rival's city's value, for the time that the middle of the army needs to get there and the fight that it will find. */
function appeal(plan: Plan, objective: Objective, free: readonly Soldier[], point: Tile | null): number | undefined {
  const { aim, tile, value, need } = objective;
  if (aim !== "take" || plan.view.board.cities.get(tile)?.owner === NEUTRAL) return undefined;
  const times = free.map((soldier) => marchTime(plan, soldier, objective)).sort((a, b) => a - b);
  const time = times[times.length >> 1];
  if (time === UNREACHABLE) return undefined;
  const { patience, outlay } = plan.weights;
  const score = Math.floor((1_000_000 * value) / ((time + patience) * (need + 2 * outlay)));
  return tile === point ? perMille(score, RESOLVE) : score;
}
