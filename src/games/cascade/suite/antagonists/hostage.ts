/**
 * Raids a Great Work near completion. A capture halves what was sunk, so the later it comes the more it destroys.
 * Hostage leaves the site alone while the rival pours Works into it that might have been an army, and takes other
 * cities. It sets out with everything that can march just in time to fight for the site before the last stone is laid,
 * or as soon as the rival stops building, when there is no more to wait for.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { greatWorkTurn, stake } from "../../ai/staff/clock.ts";
import { freeSoldiers, TURN } from "../../ai/staff/duty.ts";
import { perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { amend, assaults, freeTroops, partyFor, send } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The site that it has set out for, and the units that are going. */
  site: Tile | null;
  raiders: UnitId[];
  /** When the Work was due, as of last turn. That slips if the rival stops building. */
  finish: number;
}

/** The turns that it allows for the fight, and the share of its troops, per mille, whose march it must allow for. */
const FIGHT = 8;
const BULK = 600;

export const hostage: Trick<Notes> = {
  name: "hostage",
  notes: () => ({ site: null, raiders: [], finish: Number.MAX_SAFE_INTEGER }),
  steps: [{ before: formGroups, run: raid }],
  played: ({ site, raiders }, { events }) => assaults(events, raiders, site === null ? [] : [site]),
};

/** The rival's Great Work that would be finished first. */
function workOf({ view }: Plan): { site: Tile; finish: number } | undefined {
  return view.scores
    .flatMap(({ site, out }, side) =>
      side === view.side || site === null || out ? [] : { site, finish: greatWorkTurn(view, side) },
    )
    .sort((a, b) => a.finish - b.finish)[0];
}

function raid(plan: Plan, notes: Notes): void {
  const work = workOf(plan);
  const prize = plan.objectives.find(({ tile, aim }) => aim === "take" && tile === work?.site);
  const { site, finish } = notes;
  Object.assign(notes, { site: null, raiders: [], finish: work?.finish ?? Number.MAX_SAFE_INTEGER });
  if (!work || !prize) return;
  const troops = freeTroops(plan);
  const all = troops.reduce((sum, { force }) => sum + force, 0);
  const bulk = partyFor(plan, prize, troops, perMille(all, BULK));
  const left = TURN * (work.finish - plan.view.turn);
  const rising = work.finish <= finish;
  if (site !== work.site && left > bulk.time + FIGHT * TURN && rising) {
    // With no value it is not even attacked in passing.
    stake(plan, work.site, -prize.value);
    plan.objectives.splice(plan.objectives.indexOf(prize), 1);
    return;
  }
  const marching = freeSoldiers(plan).filter(({ unit }) => unit.type.move > 1);
  const party = partyFor(plan, prize, marching, Number.POSITIVE_INFINITY, left + TURN);
  send(party, amend(plan, prize, { need: Math.min(prize.need, bulk.force) }));
  notes.site = work.site;
  notes.raiders = party.soldiers.map(({ unit }) => unit.id);
}
