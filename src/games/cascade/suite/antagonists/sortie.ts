/**
 * How a trick borrows `doctrine`'s groups. It names a place and the soldiers that are to go there, and the later
 * phases gather them, march them and fight with them as they would for any objective.
 */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { fieldTo } from "../../ai/staff/atlas.ts";
import type { Objective, Soldier } from "../../ai/staff/desk.ts";
import { enlist, freeSoldiers, marchTime } from "../../ai/staff/duty.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { Event } from "../../view/events.ts";
import type { KnownCity, View } from "../../view/view.ts";

/** The rivals' cities that it could go for, each after the objective of taking it. */
export function prizesOf({ objectives, view }: Plan): (readonly [Objective, KnownCity])[] {
  return objectives.flatMap((objective) => {
    const city = objective.aim === "take" ? view.board.cities.get(objective.tile) : undefined;
    return city && city.owner !== NEUTRAL ? [[objective, city] as const] : [];
  });
}

/** Puts an objective with other figures in the place of one, and returns it. */
export function amend({ objectives }: Plan, objective: Objective, changes: Partial<Objective>): Objective {
  const amended = { ...objective, ...changes };
  objectives[objectives.indexOf(objective)] = amended;
  return amended;
}

/** A new objective that calls for nobody, and so has only those who are sent to it. They go in without gathering. */
export function errand(plan: Plan, tile: Tile, name: string): Objective {
  const objective: Objective = {
    tile,
    name,
    aim: "errand",
    by: plan.deadline,
    value: 0,
    opposition: 0,
    need: 0,
    field: fieldTo(plan.atlas, tile),
    group: [],
    pressing: false,
  };
  plan.objectives.push(objective);
  return objective;
}

export function freeArmour(plan: Plan): Soldier[] {
  return freeSoldiers(plan).filter(({ unit }) => unit.type.armoured);
}

/** Those that can march and attack: no Militia, and no guns. */
export function freeTroops(plan: Plan): Soldier[] {
  return freeSoldiers(plan).filter(({ unit }) => unit.type.move > 1 && unit.type.range === 0);
}

export interface Party {
  readonly soldiers: readonly Soldier[];
  readonly force: number;
  /** Tenths of a turn until the last of them is there. */
  readonly time: number;
}

/** The nearest of some soldiers to a place, until they make up a force or no more are within a time. */
export function partyFor(
  plan: Plan,
  place: Pick<Objective, "tile" | "field">,
  from: readonly Soldier[],
  wanted: number,
  within: number = UNREACHABLE - 1,
): Party {
  const ranked = from.map((soldier) => ({ soldier, time: marchTime(plan, soldier, place) }));
  const party = { soldiers: [] as Soldier[], force: 0, time: 0 };
  for (const { soldier, time } of ranked.sort((a, b) => a.time - b.time)) {
    if (party.force >= wanted || time > within) break;
    party.soldiers.push(soldier);
    party.force += soldier.force;
    party.time = time;
  }
  return party;
}

export function send({ soldiers }: Pick<Party, "soldiers">, objective: Objective): void {
  for (const soldier of soldiers) enlist(soldier, objective, "grouped");
}

/** How many of these cities were attacked or entered by one of these units, by a turn's events. */
export function assaults(events: readonly Event[], units: readonly UnitId[], cities: readonly Tile[]): number {
  return cities.filter((city) =>
    events.some((event) =>
      event.type === "clash"
        ? event.defender?.tile === city && units.includes(event.attacker?.unit ?? 0)
        : event.type === "moved" && event.path.includes(city) && units.includes(event.unit),
    ),
  ).length;
}

/** How many of these cities a seat took, by a turn's events. */
export function taken(events: readonly Event[], { seat }: View, cities: readonly Tile[]): number {
  return events.filter((event) => event.type === "captured" && event.to === seat && cities.includes(event.city)).length;
}
