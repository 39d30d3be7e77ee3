/** Which way a front fights: its plans are played against the hypotheses, and one is drawn from the answer. */
import { drawIndex, shortlist } from "../../../../../kit/mixing.ts";
import { solveMatrix } from "../../../../../kit/regret.ts";
import { perMille } from "../../../model/clash.ts";
import { bandOf, type Council, count } from "../council.ts";
import type { Compiled } from "../fray/compile.ts";
import type { Manner } from "../fray/manners.ts";
import { HYPOTHESES, type Hypothesis } from "./hypotheses.ts";
import type { Rehearsal } from "./rehearsal.ts";

export interface Option extends Compiled {
  readonly manner: Manner;
}

const MOST_OPTIONS = 6;

/** `options` start with the plans that the front came with. It spends no more than `allowance`. */
export function decide(council: Council, rehearsal: Rehearsal, options: readonly Option[], allowance: number): Option {
  const { weights, skills, view, draw } = council;
  const turns = Math.min(3, weights.depth);
  const plays = Math.floor(allowance / rehearsal.cost(turns));
  const hypotheses = HYPOTHESES.slice(
    0,
    skills.hypotheses ? Math.max(1, Math.min(HYPOTHESES.length, Math.floor(plays / 4))) : 1,
  );
  const [standing, ...rest] = options;
  const most = Math.min(MOST_OPTIONS, Math.floor(plays / hypotheses.length));
  const tried = [standing, ...rest.sort((a, b) => b.score - a.score)].slice(0, most);
  if (tried.length < 2) return standing;
  count(council, "rollouts", tried.length * hypotheses.length);

  const payoffs = tried.map((option) => {
    const orders = rehearsal.ordersFor(option.moves);
    const bonus = option === standing ? weights.incumbency : 0;
    return hypotheses.map((hypothesis, luck) => rehearsal.play(orders, hypothesis, luck, turns).value + bonus);
  });
  const chances = chancesOf(council, payoffs, hypotheses);
  const chosen = drawIndex(chances, draw, [view.turn, standing.moves[0].soldier.unit.id, "front"]);
  for (const [index, { manner, moves }] of tried.entries()) {
    const score = expected(council, payoffs[index], hypotheses);
    council.weighed.push({
      kind: manner.kind,
      name: manner.name,
      at: manner.at,
      from: [...new Set(moves.map(({ soldier }) => soldier.unit.tile))].slice(0, 6),
      verdict: index === chosen ? "chosen" : "rejected",
      score,
      reason:
        index === chosen
          ? "it came out best when played"
          : chances[index] > 0
            ? "another was drawn"
            : "it came out worse when played",
      results: Object.fromEntries(hypotheses.map((hypothesis, column) => [hypothesis, payoffs[index][column]])),
      chance: Math.floor((1000 * chances[index]) / chances.reduce((sum, chance) => sum + chance, 0)),
    });
  }
  return tried[chosen];
}

/**
 * The enemy is taken mostly to go by the usual odds, and for the rest to answer the plan as well as it can. Against
 * that the mixture is a matrix game's; without that skill, it is drawn from those that are nearly the best.
 */
function chancesOf(council: Council, payoffs: readonly number[][], hypotheses: readonly Hypothesis[]): number[] {
  const means = payoffs.map((row) => expected(council, row, hypotheses));
  const band = bandOf(council);
  if (council.skills.matrixGame && hypotheses.length > 1) {
    const suspicion = Math.min(1000, Math.floor((council.weights.suspicion * (50 + band)) / 100));
    return solveMatrix(payoffs.map((row, i) => row.map((payoff) => (1000 - suspicion) * means[i] + suspicion * payoff)))
      .rows;
  }
  const kept = shortlist([...means.keys()], (index) => means[index], band);
  return means.map((_, index) => kept.find(({ option }) => option === index)?.weight ?? 0);
}

function expected({ weights }: Council, row: readonly number[], hypotheses: readonly Hypothesis[]): number {
  const odds = hypotheses.map((hypothesis) => weights[`${hypothesis}Odds`]);
  const total = odds.reduce((sum, each) => sum + each, 0);
  return (
    (perMille(
      row.reduce((sum, payoff, i) => sum + payoff * odds[i], 0),
      Math.floor(1_000_000 / total),
    ) /
      1000) |
    0
  );
}
