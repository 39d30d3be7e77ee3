/** Which way a front fights: its plans are played against the hypotheses, and one is drawn from the answer. */
import { drawIndex, shortlist } from "../../../../../kit/mixing.ts";
import { solveMatrix } from "../../../../../kit/regret.ts";
import { bandOf, type Council, count } from "../council.ts";
import type { Compiled } from "../fray/compile.ts";
import type { Manner } from "../fray/manners.ts";
import type { Weighed } from "../plans/plan.ts";
import { HYPOTHESES, type Hypothesis } from "./hypotheses.ts";
import type { Rehearsal, Result } from "./rehearsal.ts";

export interface Option extends Compiled {
  readonly manner: Manner;
}

interface Row {
  readonly option: Option;
  payoffs: readonly number[];
  readonly bonus: number;
  /** Whether others were played again without it. */
  beaten?: boolean;
  /** Whether its orders do what it meant, when the enemy only holds. */
  readonly sound: boolean;
}

const MOST_OPTIONS = 6;
/** With fewer rollouts than this for each hypothesis, there are fewer hypotheses. */
const LEAST_OPTIONS = 4;
/** How many are played again. */
const RUNNERS = 3;

/** `options` start with the plans that the front came with. It spends no more than `allowance`. */
export function decide(council: Council, rehearsal: Rehearsal, options: readonly Option[], allowance: number): Option {
  const { weights, skills, view, draw } = council;
  const turns = Math.min(3, weights.depth);
  let plays = Math.floor(allowance / rehearsal.cost(turns));
  const hypotheses = HYPOTHESES.slice(0, skills.hypotheses ? Math.max(1, Math.floor(plays / LEAST_OPTIONS)) : 1);
  const [standing, ...rest] = options;
  const most = Math.min(MOST_OPTIONS, Math.floor(plays / hypotheses.length));
  const tried = [standing, ...rest.sort((a, b) => b.score - a.score)].slice(0, most);
  if (tried.length < 2) return standing;

  const trial = (option: Option, luck: number): Result[] => {
    const orders = rehearsal.ordersFor(option.moves);
    plays -= hypotheses.length;
    count(council, "rollouts", hypotheses.length);
    return hypotheses.map((hypothesis, n) => rehearsal.play(orders, hypothesis, luck * hypotheses.length + n, turns));
  };
  const rows = tried.map((option): Row => {
    const results = trial(option, 0);
    const bonus = option === standing ? weights.incumbency : 0;
    const sound = 2 * results[0].failures <= option.moves.length;
    return { option, sound, bonus, payoffs: results.map(({ value }) => value + bonus) };
  });
  // Where the dice could have made the difference, those in the running are played again on others.
  for (let luck = 1; skills.hypotheses && luck <= weights.retrials; luck++) {
    const meanOf = ({ payoffs }: Row): number => expected(council, payoffs, hypotheses);
    const leaders = rows
      .filter(({ beaten }) => !beaten)
      .sort((a, b) => meanOf(b) - meanOf(a))
      .slice(0, RUNNERS);
    const close = leaders.filter((row) => meanOf(leaders[0]) - meanOf(row) <= weights.doubt / luck);
    if (close.length < 2 || plays < close.length * hypotheses.length) break;
    if (!close.some(({ option }) => option.strikes.some(({ chance }) => chance > 0))) break;
    for (const row of rows) if (!close.includes(row)) row.beaten = true;
    for (const row of close)
      row.payoffs = trial(row.option, luck).map(({ value }, n) =>
        Math.round((luck * row.payoffs[n] + value + row.bonus) / (luck + 1)),
      );
  }
  const chances = chancesOf(council, rows, hypotheses);
  const drawn = rows[drawIndex(chances, draw, [view.turn, standing.moves[0].soldier.unit.id, "front"])];
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  for (const [index, row] of rows.entries())
    council.weighed.push(
      verdictOn(council, row, hypotheses, row === drawn, Math.floor((1000 * chances[index]) / total)),
    );
  return drawn.option;
}

/**
 * The enemy is taken mostly to go by the usual odds, and for the rest to answer the plan as well as it can. Against
 * that the mixture is a matrix game's; without that skill, it is drawn from those that are nearly the best.
 */
function chancesOf(council: Council, all: readonly Row[], hypotheses: readonly Hypothesis[]): number[] {
  const left = all.filter(({ beaten }) => !beaten);
  const rows = left.some(({ sound }) => sound) ? left.filter(({ sound }) => sound) : left;
  if (!council.skills.hypotheses) return all.map((row) => (row === rows[0] ? 1 : 0));
  const meanOf = ({ payoffs }: Row): number => expected(council, payoffs, hypotheses);
  const band = bandOf(council);
  if (!council.skills.matrixGame || hypotheses.length === 1) {
    const kept = shortlist(rows, meanOf, band);
    return all.map((row) => kept.find(({ option }) => option === row)?.weight ?? 0);
  }
  const suspicion = Math.min(1000, Math.floor((council.weights.suspicion * (50 + band)) / 100));
  const matrix = rows.map((row) => row.payoffs.map((payoff) => (1000 - suspicion) * meanOf(row) + suspicion * payoff));
  const mixture = solveMatrix(matrix).rows;
  return all.map((row) => mixture[rows.indexOf(row)] ?? 0);
}

function expected({ weights }: Council, payoffs: readonly number[], hypotheses: readonly Hypothesis[]): number {
  const odds = hypotheses.map((hypothesis) => weights[`${hypothesis}Odds`]);
  const sum = odds.reduce((total, each, i) => total + each * payoffs[i], 0);
  return Math.round(sum / odds.reduce((total, each) => total + each, 0)) || 0;
}

function verdictOn(
  council: Council,
  row: Row,
  hypotheses: readonly Hypothesis[],
  drawn: boolean,
  chance: number,
): Weighed {
  const { manner, moves } = row.option;
  const [verdict, reason] = drawn
    ? ([
        "chosen",
        !council.skills.hypotheses
          ? "its orders carry it out"
          : chance === 1000
            ? "it came out best when played"
            : "it was drawn from the best",
      ] as const)
    : !row.sound
      ? (["blocked", "its orders do not carry it out"] as const)
      : ([
          "rejected",
          !council.skills.hypotheses
            ? "it was not needed"
            : chance > 0
              ? "another was drawn"
              : "it came out worse when played",
        ] as const);
  return {
    kind: manner.kind,
    name: manner.name,
    at: manner.at,
    from: [...new Set(moves.map(({ soldier }) => soldier.unit.tile))].slice(0, 6),
    verdict,
    score: expected(council, row.payoffs, hypotheses),
    reason,
    results: Object.fromEntries(hypotheses.map((hypothesis, column) => [hypothesis, row.payoffs[column]])),
    chance,
  };
}
