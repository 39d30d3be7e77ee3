/**
 * Whether the rules make a good game: fair, decisive, busy, still open at half time, and won by combined arms.
 *
 * Every seed is one game of the agent against itself. Every other seed adds a pair of games for one single-type army,
 * which gives each type enough games to show a dominant one, at twice the cost of the run and not twenty times.
 */
import { InputError } from "../../../../core/input-error.ts";
import type { Probe } from "../../../../lab/suite.ts";
import { cascade } from "../../game.ts";
import type { Setup } from "../../maps/setup.ts";
import type { Orders } from "../../model/orders.ts";
import type { UnitKind } from "../../model/table.ts";
import type { World } from "../../rules/world.ts";
import type { Update } from "../../view/update.ts";
import { Annals } from "./health/annals.ts";
import { type Challenge, judgeHealth, type Sample } from "./health/judge.ts";
import { FIGHTING_KINDS, restricted } from "./health/restricted.ts";
import { type Commander, play } from "./play.ts";

export const health: Probe<Setup, Update, Orders, Sample> = {
  games: 800,
  playsAgent: true,
  judge: judgeHealth,
  async sample({ setup, index }, agent) {
    const sides = new Set(setup.sides).size;
    if (sides !== 2) throw new InputError(`health is measured with two sides, not ${sides}`);
    const mirror = setup.sides.map(() => agent);
    const { world, observer, turns, errors } = await play(cascade, setup, mirror, (start) => new Annals(start));
    const kind: UnitKind | undefined = FIGHTING_KINDS[index % (2 * FIGHTING_KINDS.length)];
    return {
      ...observer.close(),
      turns,
      horizon: world.schedule.horizon,
      points: pointsOf(world, 0),
      reason: world.outcome?.reason ?? "",
      errors,
      challenge: kind && (await challenge(setup, agent, kind)),
    };
  },
};

/** The agent held to one type against itself unrestricted, from both starts. */
async function challenge(setup: Setup, agent: Commander, kind: UnitKind): Promise<Challenge> {
  const single = restricted(agent, kind);
  let [points, errors] = [0, 0];
  for (const start of [0, 1]) {
    const commanders = setup.sides.map((side) => (side === start ? single : agent));
    const played = await play(cascade, setup, commanders, () => undefined);
    points += pointsOf(played.world, start) / 2;
    errors += played.errors;
  }
  return { kind, points, errors };
}

function pointsOf({ outcome, board }: World, side: number): number {
  return outcome?.points[board.sides.indexOf(side)] ?? 0;
}
