/**
 * Raids rear cities and leaves. A capture wrecks a level of Industry and the work in hand, and retaking the city
 * brings neither back. So Ratchet watches the rival's works, sends Armour into any that is thinly held, and does not
 * stay to be trapped there. Bombers do the same from afar, and it builds them as soon as there is a target.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { homesOf } from "../../ai/staff/desk.ts";
import { TURN } from "../../ai/staff/duty.ts";
import { garrison, raiseMilitia } from "../../ai/staff/occupation.ts";
import { nearest } from "../../ai/staff/places.ts";
import { armyWorth } from "../../ai/staff/production.ts";
import { commission, isIdle } from "../../ai/staff/purse.ts";
import { scout } from "../../ai/staff/scouting.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { UNSUPPLIED } from "../../model/supply.ts";
import { UNITS } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { assaults, errand, freeArmour, partyFor, prizesOf, send } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The city that it is raiding, and those that it has raided and still holds. */
  raid: Tile[];
  sacked: Tile[];
  raiders: UnitId[];
}

/** The most force that goes on a raid, and the turns that it may take to get there. */
const RAIDERS = 400;
const RANGE = 5;
/** What each turn unseen adds to a Scout's interest in a city that is worth a raid. */
const WATCH = 250;
/** The most Bombers that it builds for raids, and the army that comes first. */
const BOMBERS = 2;
const ARMY = 1300;

export const ratchet: Trick<Notes> = {
  name: "ratchet",
  skew: { raidTurns: 2000 },
  notes: () => ({ raid: [], sacked: [], raiders: [] }),
  steps: [
    { before: garrison, run: leave },
    { before: formGroups, run: raid },
    { before: scout, run: watch },
    { before: raiseMilitia, run: raiseBombers },
  ],
  played: ({ raid, raiders }, { events }, view) =>
    assaults(events, raiders, raid) +
    events.filter(
      (event) =>
        event.type === "strike" && event.wrecked && view.board.units[event.attacker?.unit ?? 0]?.owner === view.seat,
    ).length,
};

/** A sacked city gets no keeper while it is out of supply and the enemy is the stronger about it. */
function leave(plan: Plan, notes: Notes): void {
  const { objectives, survey, view } = plan;
  notes.sacked = [...notes.sacked, ...notes.raid].filter((tile) => view.board.cities.get(tile)?.owner === view.seat);
  for (const [home, { tile }] of homesOf(plan)) {
    const doomed = survey.supply[tile] === UNSUPPLIED && survey.hostile[tile] > survey.friendly[tile];
    if (doomed && notes.sacked.includes(tile)) objectives.splice(objectives.indexOf(home), 1);
  }
}

function raid(plan: Plan, notes: Notes): void {
  const armour = freeArmour(plan);
  const raids = prizesOf(plan).flatMap(([prize, city]) => {
    const wanted = 1 + (prize.opposition >> 1);
    const inRear = plan.survey.lines[city.tile] === UNSUPPLIED;
    if (!(hasWorks(city) || inRear) || wanted > RAIDERS) return [];
    const party = partyFor(plan, prize, armour, wanted, RANGE * TURN);
    return party.force >= wanted ? { prize, party } : [];
  });
  const chosen = best(raids, ({ prize, party }) => {
    const score = Math.floor((1_000_000 * prize.value) / ((party.time + TURN) * party.force));
    return notes.raid.includes(prize.tile) ? 2 * score : score;
  });
  notes.raid = chosen ? [chosen.prize.tile] : [];
  notes.raiders = chosen?.party.soldiers.map(({ unit }) => unit.id) ?? [];
  if (chosen) send(chosen.party, errand(plan, chosen.prize.tile, chosen.prize.name));
}

function watch(plan: Plan): void {
  scout(plan, new Map(prizesOf(plan).flatMap(([, city]) => (hasWorks(city) ? [[city.tile, WATCH]] : []))));
}

/** One for each city with Industry to lose that is in range of one of its own. */
function raiseBombers(plan: Plan): void {
  if (armyWorth(plan) < ARMY) return;
  const cities = ownCities(plan.view);
  const bases = cities.map(({ tile }) => tile);
  const targets = prizesOf(plan).filter(
    ([{ tile }, { industry }]) => industry > 1 && nearest(plan, tile, bases) <= UNITS.bomber.range,
  );
  const yard = cities.find((city) => city.industry >= UNITS.bomber.industry && isIdle(plan, city));
  if (yard && plan.purse.have.bomber < Math.min(BOMBERS, targets.length))
    commission(plan, yard, "bomber", "to wreck Industry");
}

/** Whether a capture would wreck a level. A capital that was never seen has one to lose. */
function hasWorks({ industry }: KnownCity): boolean {
  return industry !== 1;
}
