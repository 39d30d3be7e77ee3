/**
 * An agent that gives legal orders of every kind, by chance. It is the floor that any opponent must clear, and the
 * rules' fuzzer: most of its orders point at something near, so that they lead to fights and captures.
 */
import type { AgentKind } from "../../../core/agent.ts";
import { drawFrom } from "../../../core/draw.ts";
import { unitsOf } from "../model/board.ts";
import type { CityOrders, Orders, UnitOrders } from "../model/orders.ts";
import { STANCES } from "../model/pieces.ts";
import { PROJECTS, UNIT_KINDS } from "../model/table.ts";
import { buildFault, cityFault } from "../view/city-faults.ts";
import { unitFault } from "../view/unit-faults.ts";
import { absorb, describeAll, type Update } from "../view/update.ts";
import { type KnownCity, type KnownUnit, ownCities, ownUnits, REMEMBERED, type View } from "../view/view.ts";
import { anyDuty, anyPlans } from "./random/duties.ts";
import { pick, type Roll } from "./random/roll.ts";
import { anyOrder } from "./random/tasks.ts";

/** It thinks of orders freely, and gives up on a unit after this many that the rules refuse. */
const TRIES = 4;

export const random: AgentKind<Update, Orders> = {
  name: "random",
  version: 1,
  create({ salt, memory }) {
    let view = memory ? absorb(undefined, memory as Update) : undefined;
    return {
      observe(update) {
        view = absorb(view, update);
      },
      decide() {
        const known = view;
        if (!known) return undefined;
        const rollFor = (subject: number, purpose: string): Roll => {
          let rolls = 0;
          return (below) => drawFrom(salt, known.turn, subject * 256 + rolls++, purpose, below);
        };
        const enemies = unitsOf(known.board).filter((unit) => unit.side !== known.side && unit.sight !== REMEMBERED);
        const plans = anyPlans(known, rollFor(0, "plans"));
        // Units join only groups that it leaves alone this turn.
        const mayJoin = !plans.formations && !plans.postings;
        const [workshop] = ownCities(known).filter(({ landmark }) => landmark);
        return {
          ...plans,
          units: ownUnits(known).flatMap(
            (unit) => unitOrders(known, unit, enemies, mayJoin, rollFor(unit.id, "unit")) ?? [],
          ),
          cities: ownCities(known).flatMap(
            (city) => cityOrders(known, city, city === workshop, rollFor(city.tile, "city")) ?? [],
          ),
        };
      },
      save: () => view && describeAll(view),
    };
  },
};

function cityOrders(view: View, city: KnownCity, mayBuildGreatWork: boolean, roll: Roll): CityOrders | undefined {
  const rash: CityOrders = { city: city.tile, ...pick(roll, [{ levy: true }, { raze: true }, { feeds: !city.feeds }]) };
  if (roll(40) === 0 && !cityFault(view, rash)) return rash;
  if (city.build && roll(12) > 0) return undefined;
  const builds = [...UNIT_KINDS, ...PROJECTS].filter(
    (build) => !buildFault(view, city, build) && (mayBuildGreatWork || build !== "greatWork"),
  );
  return { city: city.tile, build: pick(roll, [...builds, null]), repeat: roll(2) === 0 };
}

function unitOrders(
  view: View,
  unit: KnownUnit,
  enemies: readonly KnownUnit[],
  mayJoin: boolean,
  roll: Roll,
): UnitOrders | undefined {
  if (unit.duty.call && !unit.duty.call.answer)
    return { unit: unit.id, call: pick(roll, ["approve", "deny"] as const) };
  if ((unit.order || unit.duty.posture) && roll(3) > 0) return undefined;
  const stance = roll(4) === 0 ? { stance: pick(roll, STANCES) } : {};
  if (roll(10) === 0) return { unit: unit.id, ...stance, ...(roll(2) === 0 && { order: null }) };
  for (let tries = 0; tries < TRIES; tries++) {
    const wish =
      roll(4) === 0
        ? { order: null, ...anyDuty(view, unit, mayJoin, roll) }
        : { order: anyOrder(view, unit, enemies, roll) };
    const orders = { unit: unit.id, ...stance, ...wish };
    if (!unitFault(view, orders)) return orders;
  }
  return undefined;
}
