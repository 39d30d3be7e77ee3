/** Which way a front fights: its plans are played against the hypotheses, and one is drawn from the answer. */
import { drawIndex, shortlist } from "../../../../../kit/mixing.ts";
import { solveMatrix } from "../../../../../kit/regret.ts";
import { bandOf, type Council, count } from "../council.ts";
import type { Compiled } from "../fray/compile.ts";
import type { Manner } from "../fray/manners.ts";
import type { Weighed } from "../plans/plan.ts";
import { HYPOTHESES } from "./hypotheses.ts";
import type { Rehearsal, Result } from "./rehearsal.ts";

export interface Option extends Compiled {
  readonly manner: Manner;
}

interface Row {
  readonly option: Option;
  /** Against the hypotheses in their order, as far as it was played. */
  payoffs: number[];
  readonly bonus: number;
  /** Whether others were played on without it. */
  beaten?: boolean;
  /** Whether its orders do what it meant, when the enemy only holds. */
  readonly sound: boolean;
}

const MOST_OPTIONS = 6;
/** With fewer rollouts than this for each hypothesis, there are fewer hypotheses. */
const LEAST_OPTIONS = 4;
/** Every option is played against this many hypotheses, and only this many of the best against the rest. */
const LIKELIEST = 2;
const RUNNERS = 3;

/** `options` start with the plans that the front came with. It spends no more than `allowance`. */
export function decide(council: Council, rehearsal: Rehearsal, options: readonly Option[], allowance: number): Option {
  const { weights, skills, view, draw } = council;
  const turns = Math.min(3, weights.depth);
  let plays = Math.floor(allowance / rehearsal.cost(turns));
  const hypotheses = HYPOTHESES.slice(0, skills.hypotheses ? Math.max(1, Math.floor(plays / LEAST_OPTIONS)) : 1);
  const [standing, ...rest] = options;
  const [first, later] = [Math.min(LIKELIEST, hypotheses.length), Math.max(0, hypotheses.length - LIKELIEST)];
  const most = Math.min(MOST_OPTIONS, Math.floor((plays - RUNNERS * later) / first));
  const tried = [standing, ...rest.sort((a, b) => b.score - a.score)].slice(0, most);
  if (tried.length < 2) return standing;

  const trial = (option: Option, luck: number, from: number, to: number): Result[] => {
    const orders = rehearsal.ordersFor(option.moves);
    const played = hypotheses.slice(from, to);
    plays -= played.length;
    count(council, "rollouts", played.length);
    return played.map((one, n) => rehearsal.play(orders, one, luck * hypotheses.length + from + n, turns));
  };
  const rows = tried.map((option): Row => {
    const results = trial(option, 0, 0, LIKELIEST);
    const bonus = option === standing ? weights.incumbency : 0;
    const sound = 2 * results[0].failures <= option.moves.length;
    return { option, sound, bonus, payoffs: results.map(({ value }) => value + bonus) };
  });
  const runners = keepLeaders(council, rows, weights.contention);
  if (runners.length > 1)
    for (const row of runners)
      row.payoffs = [
        ...row.payoffs,
        ...trial(row.option, 0, LIKELIEST, Infinity).map(({ value }) => value + row.bonus),
      ];
  // Where the dice could have made the difference, those in the running are played again on others.
  for (let luck = 1; skills.hypotheses && luck <= weights.retrials; luck++) {
    const close = leadersOf(council, rows, weights.doubt / luck);
    if (close.length < 2 || plays < close.length * LIKELIEST) break;
    if (!close.some(({ option }) => option.strikes.some(({ chance }) => chance > 0))) break;
    for (const row of keepLeaders(council, rows, weights.doubt / luck))
      for (const [n, { value }] of trial(row.option, luck, 0, LIKELIEST).entries())
        row.payoffs[n] = Math.round((luck * row.payoffs[n] + value + row.bonus) / (luck + 1));
  }
  const chances = chancesOf(council, rows);
  const drawn = rows[drawIndex(chances, draw, [view.turn, standing.moves[0].soldier.unit.id, "front"])];
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  for (const [index, row] of rows.entries())
    council.weighed.push(verdictOn(council, row, row === drawn, Math.floor((1000 * chances[index]) / total)));
  return drawn.option;
}

/** The best few that are still in the running, within a margin of the very best. Sound orders come before any. */
function leadersOf(council: Council, all: readonly Row[], margin: number): Row[] {
  const left = all.filter(({ beaten }) => !beaten);
  const rows = left.some(({ sound }) => sound) ? left.filter(({ sound }) => sound) : left;
  if (!council.skills.hypotheses) return rows.slice(0, 1);
  const meanOf = ({ payoffs }: Row): number => expected(council, payoffs);
  const leaders = rows.sort((a, b) => meanOf(b) - meanOf(a)).slice(0, RUNNERS);
  return leaders.filter((row) => meanOf(leaders[0]) - meanOf(row) <= margin);
}

function keepLeaders(council: Council, rows: readonly Row[], margin: number): Row[] {
  const leaders = leadersOf(council, rows, margin);
  for (const row of rows) row.beaten = !leaders.includes(row);
  return leaders;
}

/**
 * The enemy is taken mostly to go by the usual odds, and for the rest to answer the plan as well as it can. Against
 * that the mixture is a matrix game's; without that skill, it is drawn from those that are nearly the best.
 */
function chancesOf(council: Council, all: readonly Row[]): number[] {
  const rows = all.filter(({ beaten }) => !beaten);
  if (rows.length === 1) return all.map((row) => (row === rows[0] ? 1 : 0));
  const meanOf = ({ payoffs }: Row): number => expected(council, payoffs);
  const band = bandOf(council);
  if (!council.skills.matrixGame || rows[0].payoffs.length === 1) {
    const kept = shortlist(rows, meanOf, band);
    return all.map((row) => kept.find(({ option }) => option === row)?.weight ?? 0);
  }
  const suspicion = Math.min(1000, Math.floor((council.weights.suspicion * (50 + band)) / 100));
  const matrix = rows.map((row) => row.payoffs.map((payoff) => (1000 - suspicion) * meanOf(row) + suspicion * payoff));
  const mixture = solveMatrix(matrix).rows;
  return all.map((row) => mixture[rows.indexOf(row)] ?? 0);
}

function expected({ weights }: Council, payoffs: readonly number[]): number {
  const odds = payoffs.map((_, column) => weights[`${HYPOTHESES[column]}Odds`]);
  const sum = odds.reduce((total, each, i) => total + each * payoffs[i], 0);
  return Math.round(sum / odds.reduce((total, each) => total + each, 0)) || 0;
}

function verdictOn(council: Council, row: Row, drawn: boolean, chance: number): Weighed {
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
    score: expected(council, row.payoffs),
    reason,
    results: Object.fromEntries(row.payoffs.map((payoff, column) => [HYPOTHESES[column], payoff])),
    chance,
  };
}
