/**
 * Waits for the Alarm, then strikes. A leader must hold everything through its Vigil, and the Alarm shows every
 * garrison, so one city taken anywhere undoes it. As a rival nears the Alarm, Bellringer takes some Armour out of the
 * fighting to keep it fresh. When the bell rings, parties go at once for the weakest of the places that it shows,
 * ahead of any rest or guard duty.
 */
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { stake } from "../../ai/staff/clock.ts";
import { homesOf, type Objective } from "../../ai/staff/desk.ts";
import { enlist, TURN } from "../../ai/staff/duty.ts";
import { restWorn } from "../../ai/staff/garrisons.ts";
import { nearest } from "../../ai/staff/places.ts";
import { perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { dominionShare, shareOfStanding } from "../../model/victory.ts";
import { alarmSites } from "../../view/view.ts";
import { assaults, errand, freeArmour, freeTroops, partyFor, prizesOf, send } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The places that an Alarm shows, those of them that it has sent a party to, and the units in the parties. */
  shown: Tile[];
  marks: Tile[];
  party: UnitId[];
}

/** Per mille of Dominion's share at which it starts to wait, and the force that then waits. */
const NEARLY = 780;
const KEPT = 350;
/** The most places that it strikes at once, and the turns that a party may take. */
const BLOWS = 3;
/** The least force that is sure to overcome a Militia. */
const LEAST = 250;
const RANGE = 6;
/** How many times over it counts the force that a party lacks. */
const SHORT = 4;
/** What taking one of those places is worth to it, beyond the city. */
const BELL = 1500;

export const bellringer: Trick<Notes> = {
  name: "bellringer",
  notes: () => ({ shown: [], marks: [], party: [] }),
  steps: [{ before: restWorn, run: listen }],
  played: ({ shown, party }, { events }) => assaults(events, party, shown),
};

function listen(plan: Plan, notes: Notes): void {
  const shown = alarmSites(plan.view.gazette, plan.view.side);
  const blows = strikeAt(plan, shown, notes.marks);
  notes.shown = shown;
  notes.marks = blows.map(({ tile }) => tile);
  notes.party = blows.flatMap(({ group }) => group.map(({ unit }) => unit.id));
  if (shown.length === 0 && isNear(plan)) lieInWait(plan);
}

function isNear({ view: { opening, scores, gazette, side, turn } }: Plan): boolean {
  const { dominion, horizon } = opening.schedule;
  if (!dominion) return false;
  const near = perMille(dominionShare(dominion, horizon, turn), NEARLY);
  return scores.some(
    ({ standing }, other) => other !== side && shareOfStanding(standing, gazette.totalStanding) >= near,
  );
}

/** It waits in the quiet city that is nearest to one of the rival's. */
function lieInWait(plan: Plan): void {
  const theirs = prizesOf(plan).map(([{ tile }]) => tile);
  const [belfry] =
    best(homesOf(plan), ([{ tile, opposition }]) => (opposition > 0 ? undefined : -nearest(plan, tile, theirs))) ?? [];
  if (!belfry) return;
  for (const soldier of partyFor(plan, belfry, freeArmour(plan), KEPT).soldiers) enlist(soldier, belfry, "grouped");
}

/** The soonest and cheapest first. A leader that must answer several blows is late for one. */
function strikeAt(plan: Plan, shown: readonly Tile[], marks: readonly Tile[]): Objective[] {
  const struck: Objective[] = [];
  while (struck.length < BLOWS) {
    const troops = freeTroops(plan);
    const blows = prizesOf(plan).flatMap(([prize]) => {
      if (!shown.includes(prize.tile) || struck.some(({ tile }) => tile === prize.tile)) return [];
      const wanted = Math.max(LEAST, prize.opposition);
      const party = partyFor(plan, prize, troops, wanted, RANGE * TURN);
      // One blow is struck at any odds: to wait is to lose.
      return party.force >= (struck.length === 0 ? 1 : wanted) ? { prize, party, wanted } : [];
    });
    const blow = best(blows, ({ prize, party, wanted }) => {
      const short = Math.max(0, wanted - party.force);
      const cost = (party.time + TURN) * (wanted + SHORT * short + plan.weights.infantryWorth);
      return marks.includes(prize.tile) ? -(cost >> 1) : -cost;
    });
    if (!blow) break;
    const mark = errand(plan, blow.prize.tile, blow.prize.name);
    stake(plan, mark.tile, BELL);
    send(blow.party, mark);
    struck.push(mark);
  }
  return struck;
}
