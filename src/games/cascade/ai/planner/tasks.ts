/** The tasks of a turn, their priorities, and the families that create them. */

import type { Priorities } from "../../../../kit/agenda/tasks.ts";
import { flyBombers } from "../staff/bombers.ts";
import { raiseCadre, richestFirst, sendCadre } from "../staff/cadre.ts";
import { levy, raze } from "../staff/decrees.ts";
import { raiseDepot, sendDepots } from "../staff/depots.ts";
import { keepCities, restWorn } from "../staff/garrisons.ts";
import { fireGuns, SIEGE_TRAIN } from "../staff/guns.ts";
import { garrison, raiseFlak, raiseMilitia } from "../staff/occupation.ts";
import { overrun } from "../staff/overrun.ts";
import { scout } from "../staff/scouting.ts";
import { buildArmy } from "./army.ts";
import { worthWatching } from "./cities.ts";
import type { Council } from "./council.ts";
import { type Field, forgoneBy } from "./fray/field.ts";
import { spot } from "./fray/missions.ts";
import { engage } from "./fronts.ts";
import { keepGates } from "./gates.ts";
import { greatWorkByHabit, investByHabit, levyByHabit } from "./habits.ts";
import { breakOut, extricate, guardRear, identify } from "./obligations.ts";
import { choosePlans } from "./plans/choose.ts";
import { proposals } from "./plans/library.ts";
import { invest, raiseGreatWork, raiseGuards } from "./works.ts";

/** Higher goes first. The first five claim nobody, and settle the orders that the claimants then give. */
const TABLE = {
  engage: 1000,
  guns: 990,
  bombers: 980,
  spotters: 975,
  scouts: 970,
  extricate: 900,
  garrison: 880,
  rest: 860,
  gates: 850,
  keep: 840,

  cadre: 800,
  depots: 780,
  guardRear: 760,
  breakOut: 720,
  identify: 700,
  plans: 600,
  overrun: 580,
  raze: 300,
  levy: 280,
  greatWork: 260,
  militia: 240,
  guards: 230,
  flak: 220,
  raiseCadre: 200,
  raiseDepot: 180,
  invest: 150,
  army: 150,
};

export type TaskType = keyof typeof TABLE;

/** What a task does in each pass. */
export interface Duty {
  readonly type: TaskType;
  claim?(): void;
  issue?(): void;
}

/** In the last turns before a defeat, nobody rests or waits on a Cadre who could be fighting. */
export function prioritiesOf({ view, deadline, prudence }: Council): Priorities<TaskType> {
  const lastChance = prudence < 1000 && deadline - view.turn <= 1;
  return { table: TABLE, overrides: lastChance ? { rest: TABLE.plans - 1, cadre: TABLE.plans - 1 } : {} };
}

export const FAMILIES = {
  obligations: (field: Field): Duty[] => {
    const { council } = field;
    return [
      { type: "extricate", claim: () => extricate(field) },
      { type: "garrison", claim: () => garrison(council) },
      { type: "rest", claim: () => restWorn(council) },
      { type: "gates", claim: () => keepGates(council) },
      { type: "keep", claim: () => keepCities(council) },
      { type: "breakOut", claim: () => breakOut(council) },
      { type: "guardRear", claim: () => guardRear(council) },
      { type: "cadre", claim: () => sendCadre(council, council.skills.cadreRate ? undefined : richestFirst) },
      { type: "depots", claim: () => sendDepots(council) },
      { type: "identify", claim: () => identify(council) },
    ];
  },
  operations: (field: Field): Duty[] => {
    const { council } = field;
    return [
      { type: "plans", claim: () => choosePlans(council, proposals(council)) },
      { type: "overrun", claim: () => overrun(council, (soldier) => forgoneBy(council, soldier)) },
      { type: "engage", issue: () => engage(field) },
      { type: "guns", issue: () => fireGuns(council, council.skills.massedGuns ? SIEGE_TRAIN : 1) },
      { type: "bombers", issue: () => flyBombers(council) },
      { type: "spotters", issue: () => spot(council) },
      {
        type: "scouts",
        issue: () =>
          scout(
            council,
            worthWatching(council),
            council.plans.flatMap(({ early, tile }) => (early ? tile : [])),
          ),
      },
    ];
  },
  decrees: ({ council }: Field): Duty[] =>
    council.skills.horizonPricing
      ? [
          { type: "raze", claim: () => raze(council) },
          { type: "levy", claim: () => levy(council) },
        ]
      : [{ type: "levy", claim: () => levyByHabit(council) }],
  projects: ({ council }: Field): Duty[] => [
    { type: "greatWork", claim: () => (council.skills.greatWork ? raiseGreatWork : greatWorkByHabit)(council) },
    { type: "invest", claim: () => (council.skills.horizonPricing ? invest : investByHabit)(council) },
  ],
  production: ({ council }: Field): Duty[] => [
    { type: "militia", claim: () => raiseMilitia(council) },
    { type: "guards", claim: () => raiseGuards(council) },
    { type: "flak", claim: () => raiseFlak(council) },
    { type: "raiseCadre", claim: () => raiseCadre(council) },
    { type: "raiseDepot", claim: () => raiseDepot(council) },
    { type: "army", claim: () => buildArmy(council) },
  ],
};

export type FamilyName = keyof typeof FAMILIES;
