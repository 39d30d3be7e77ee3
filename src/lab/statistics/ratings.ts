/**
 * Bradley–Terry ratings by maximum likelihood. Each meeting is given one imagined draw, which keeps a clean sweep
 * finite. Intervals come from how the seeds' scores really varied, so draws and cancelled luck narrow them.
 */
import { Z } from "../matches/interval.ts";
import { ELO_PER_LOGIT, type Estimate, logistic, logit, type Rotation } from "./elo.ts";
import { moments, padded, type Sample } from "./sample.ts";

/** Player `a`'s scores against player `b`. Players are numbered from 0, and meetings must connect them all. */
export interface Meeting extends Rotation {
  readonly a: number;
  readonly b: number;
  readonly scores: Sample;
}

type Matrix = number[][];

const MAX_ROUNDS = 200;
const TOLERANCE = 1e-9;

/** `groups` has an entry for each player. The ratings within each group have a mean of 0. */
export function bradleyTerry(groups: readonly unknown[], meetings: readonly Meeting[]): Estimate[] {
  const size = groups.length;
  const cells = meetings.map(({ a, b, scores, gamesPerSeed, par }) => {
    const { count, mean } = moments(scores);
    const games = count * gamesPerSeed + 1;
    const score = (mean * (games - 1) + 0.5) / games;
    const variance = Math.min(moments(padded(scores, 2)).variance, score * (1 - score));
    return { a, b, games, score, handicap: logit(par), noise: (games * games * variance) / count };
  });
  let strengths = groups.map(() => 0);
  let inverse: Matrix = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const gradient = groups.map(() => 0);
    // Adding one to every strength changes nothing, and starting from ones takes that freedom away.
    const information = groups.map(() => groups.map(() => 1));
    for (const { a, b, games, score, handicap } of cells) {
      const expected = logistic(strengths[a] - strengths[b] + handicap);
      gradient[a] += games * (score - expected);
      gradient[b] -= games * (score - expected);
      const curvature = games * expected * (1 - expected);
      for (const i of [a, b]) for (const j of [a, b]) information[i][j] += i === j ? curvature : -curvature;
    }
    inverse = inverted(information);
    const step = inverse.map((row) => dot(row, gradient));
    const longest = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, player) => strength + step[player] / Math.max(1, longest));
    if (longest < TOLERANCE) break;
  }
  return Array.from({ length: size }, (_, player) => {
    const peers = groups.filter((group) => group === groups[player]).length;
    const contrast = groups.map((group, other) => Number(other === player) - Number(group === groups[player]) / peers);
    const lever = inverse.map((row) => dot(row, contrast));
    const variance = cells.reduce((sum, { a, b, noise }) => sum + noise * (lever[a] - lever[b]) ** 2, 0);
    const [value, margin] = [ELO_PER_LOGIT * dot(contrast, strengths), ELO_PER_LOGIT * Z * Math.sqrt(variance)];
    return { value, interval: [value - margin, value + margin] };
  });
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}

/** Gauss–Jordan elimination. A positive definite matrix needs no pivoting. */
function inverted(matrix: Matrix): Matrix {
  let rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (let i = 0; i < matrix.length; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    rows = rows.map((row, at) => (at === i ? pivot : row.map((value, j) => value - row[i] * pivot[j])));
  }
  return rows.map((row) => row.slice(matrix.length));
}
