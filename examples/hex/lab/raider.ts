/** An Antagonist is a plain agent plus one trick. This one's riders shun the battle and steal flags behind it. */
import type { AgentKind } from "fairfoe";
import type { Antagonist, Tripwire } from "fairfoe/lab";
import { chooseGoals, enemiesOf, least } from "../ai/goals.ts";
import { planner, script } from "../ai/script.ts";
import { chooseOrders, type Plan } from "../ai/tactics.ts";
import { WEIGHTS, type Weights } from "../ai/weights.ts";
import { armyOf, distance, moverOf, type Tile } from "../board.ts";
import type { View } from "../fog.ts";
import type { Setup } from "../maps.ts";
import type { Orders } from "../rules.ts";

const agent: AgentKind<View, Orders> = {
  ...script,
  name: "raider",
  parameters: { ...WEIGHTS, raid: 1 },
  skills: ["raid"],
  create: (start) => planner(start, (view) => raid(view, start.parameters as Weights & { raid: number })),
};

export const raider: Antagonist<Setup, View, Orders> = {
  trick: "riders steal the flags behind the battle",
  agent,
  plain: "script",
  answer: "detach",
  tripwire: "neglect",
};

function raid(view: View, weights: Weights & { raid: number }): Plan {
  const goals = chooseGoals(view, weights);
  const enemies = enemiesOf(view);
  const quiet = (flag: Tile) => Math.min(...enemies.map(({ at }) => distance(at, flag)));
  const riders = armyOf(view, view.seat).filter(({ kind }) => weights.raid && kind === "rider");
  let prizes = view.flags.filter(({ holder }) => holder === 1 - view.seat).map(({ at }) => at);
  for (const rider of riders.slice(0, prizes.length)) {
    const prize = least(prizes, (flag) => distance(rider.at, flag) - 2 * quiet(flag));
    prizes = prizes.filter((flag) => flag !== prize);
    goals.set(rider.id, prize);
  }
  const plan = chooseOrders(view, goals, weights);
  const stolen = (to: Tile) => view.flags.some(({ at, holder }) => at === to && holder === 1 - view.seat);
  const thefts = plan.orders.filter(({ unit, to }) => riders.some(({ id }) => id === unit) && stolen(to));
  return { ...plan, counts: { trick: thefts.length } };
}

/** A score shows that something is wrong; a tripwire says what. This one reads the measured seat's own updates. */
export const neglect: Tripwire<Setup, View, Orders> = {
  measure: "share left alone",
  of: "unguarded enemy flags",
  limit: { most: 0.5 },
  read({ steps, seats: [seat] }) {
    const views: View[] = steps.map(({ updates }) => JSON.parse(updates[seat]));
    const reading = { sum: 0, cases: 0 };
    for (const [turn, after] of views.slice(1).entries()) {
      const before = views[turn];
      if (moverOf(before) !== seat) continue;
      for (const { at, holder } of before.flags) {
        if (holder !== 1 - seat || enemiesOf(before).some((enemy) => distance(enemy.at, at) <= 2)) continue;
        reading.cases++;
        if (gap(after, at) >= gap(before, at)) reading.sum++;
      }
    }
    return reading;
  },
};

const gap = (view: View, flag: Tile): number =>
  Math.min(...armyOf(view, view.seat).map(({ at }) => distance(at, flag)));
