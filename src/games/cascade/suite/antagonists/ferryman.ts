/**
 * Gives up cities and retakes them. A city comes back to its first owner with all its Integration, while its captor
 * gets a fifth of its yield and must garrison it, far from supply. So Ferryman leaves a loyal city open when it has
 * troops near enough to shut the door, keeps those just behind it, and falls on whoever walks in.
 */

import { manoeuvre } from "../../ai/doctrine/manoeuvre.ts";
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { stake } from "../../ai/staff/clock.ts";
import { danger } from "../../ai/staff/danger.ts";
import { homesOf, unordered } from "../../ai/staff/desk.ts";
import { TURN } from "../../ai/staff/duty.ts";
import { goTo } from "../../ai/staff/footing.ts";
import { garrison } from "../../ai/staff/occupation.ts";
import { nearest } from "../../ai/staff/places.ts";
import { flood } from "../../ai/staff/reach.ts";
import { isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { KnownCity } from "../../view/view.ts";
import { amend, errand, freeTroops, partyFor, prizesOf, send, taken } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The cities that it has left open, and those that it has lost so, each with the turn. */
  open: Tile[];
  lent: [Tile, number][];
}

/** Turns within which it means to have a city back, and the turns' march from which it calls troops to take it. */
const LOAN = 10;
const CALL = 3;
/** The force that it throws at a city that it has lent, in multiples of what the city calls for. */
const AMPLE = 3;
/** The odds at which it gives up even a city that it cannot spare. */
const DOOMED = 2;
const RESTLESS = 50;
/** Movement points from an open city at which its crew waits. */
const BEHIND = 6;

export const ferryman: Trick<Notes> = {
  name: "ferryman",
  notes: () => ({ open: [], lent: [] }),
  steps: [
    { before: garrison, run: lend },
    { before: formGroups, run: retake },
    { before: manoeuvre, run: standAside },
  ],
  played: ({ lent }, { events }, view) =>
    taken(
      events,
      view,
      lent.map(([tile]) => tile),
    ),
};

/** Without the objective of holding it, a city gets no keeper, no relief and no Militia. With no value, nobody steps in. */
function lend(plan: Plan, notes: Notes): void {
  const { view, objectives } = plan;
  const isLost = (tile: Tile): boolean => view.board.cities.get(tile)?.owner !== view.seat;
  notes.lent = [...notes.lent, ...notes.open.map((tile): [Tile, number] => [tile, view.turn])].filter(
    ([tile, turn]) => isLost(tile) && view.turn - turn < LOAN,
  );
  notes.open = [];
  for (const [home, city] of homesOf(plan)) {
    if (city.founder !== view.seat || !(canSpare(plan, city) || isDoomed(plan, city))) continue;
    notes.open.push(city.tile);
    stake(plan, city.tile, -home.value);
    objectives.splice(objectives.indexOf(home), 1);
  }
}

/** Two captures would wreck its Industry, and a Tally or a Great Work does not wait for it to come back. */
function canSpare({ view, due, survey }: Plan, city: KnownCity): boolean {
  const { tile, industry } = city;
  if (industry > 1 || view.scores[view.side].site === tile) return false;
  if (due.has(tile) && (due.get(tile) ?? 0) - view.turn <= CALL) return false;
  // Until it is integrated, a city that is left open grows restless.
  return isIntegrated(city) || (survey.hostile[tile] > 0 && city.unrest < RESTLESS);
}

/** A keeper would only be lost with it. */
function isDoomed({ survey }: Plan, { tile, capital }: KnownCity): boolean {
  return capital === null && survey.onArmour[tile] > 0 && survey.hostile[tile] > DOOMED * survey.friendly[tile];
}

function retake(plan: Plan, { open, lent }: Notes): void {
  for (const tile of open) {
    const threat = plan.survey.hostile[tile];
    if (threat === 0) continue;
    const door = errand(plan, tile, "the ferry");
    const crew = partyFor(plan, door, freeTroops(plan), threat >> 1, CALL * TURN);
    send(crew, door);
    for (const soldier of crew.soldiers) soldier.standOff = BEHIND;
  }
  for (const [prize] of prizesOf(plan)) {
    if (!lent.some(([tile]) => tile === prize.tile)) continue;
    const party = partyFor(plan, prize, freeTroops(plan), AMPLE * prize.need, CALL * TURN);
    // The rival is never weaker there than on the turn that it walks in, so nobody waits for the rest.
    stake(plan, prize.tile, prize.value);
    const loan = amend(plan, prize, { value: 2 * prize.value, need: prize.need >> 1 });
    if (party.force >= loan.need) send(party, loan);
  }
}

/** Whoever is in an open city steps out behind it. */
function standAside(plan: Plan, { open }: Notes): void {
  const { view, survey, crowd } = plan;
  for (const soldier of unordered(plan)) {
    const { tile, type } = soldier.unit;
    if (!type.line || !open.includes(tile) || survey.onArmour[tile] === 0) continue;
    const post = best(flood(view.board, soldier.unit, survey.going, crowd), (post) =>
      distance(view.board.grid, post, tile) === 1
        ? 100 * nearest(plan, post, survey.dangers) - danger(plan, soldier, post)
        : undefined,
    );
    if (post !== undefined) goTo(plan, soldier, post);
  }
}
