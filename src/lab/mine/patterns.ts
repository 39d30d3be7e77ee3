/**
 * Finds the runs after which one agent loses unusually often.
 *
 * Most of what comes before a loss is only what losing looks like. Such a symptom is as common, with the sides
 * exchanged, in the games that the AI wins, so its wins are the control. A run must be peculiar to its defeats and
 * also foretell them. Its p-value is the larger of those two, multiplied by the number of runs that were counted.
 */
import { meanInterval } from "../matches/interval.ts";
import { type Bout, pick, victorOf } from "./bouts.ts";
import { type Count, census, LONGEST_RUN } from "./census.ts";
import { type Case, everyMoveMatters, isToBlame, lossesAfter, medianTurn, oneSided } from "./evidence.ts";
import { OPENS } from "./shape.ts";
import { AI, firstTurn, type Run, type Story, sideOf, storyOf, vocabularyOf } from "./story.ts";
import { binomialTail, hypergeometricTail } from "./tails.ts";

export interface Pattern {
  readonly agent: string;
  readonly moves: readonly { readonly by: "opponent" | "ai"; readonly kind: string }[];
  /** The games that have it, how many of them the AI lost, and that share with its 95% interval. */
  readonly games: number;
  readonly losses: number;
  readonly lossRate: number;
  readonly interval: readonly [number, number];
  /** The share that it should have lost: by comparable games or, if nearly every game has the pattern, by par. */
  readonly expected: number;
  readonly against: "games" | "par";
  /** Corrected for the number of runs counted. */
  readonly p: number;
  /** The median turn on which it first appears. */
  readonly turn: number;
  /** The shortest losses that have it. */
  readonly records: readonly string[];
}

/** The chance that records with nothing in them yield any pattern at all. */
export const ALPHA = 0.01;
const FEWEST_GAMES = 5;
/** With fewer wins than this for a control, the AI's own play in all its games has to serve. */
const FEWEST_WINS = 10;
/** A run must be this many times as common in defeats as its mirror image is in wins, or in this much more of them. */
const PECULIAR = { times: 2, more: 0.3 };
/** A run in this share of the games leaves too few without it to compare with. */
const HABITUAL = 0.9;
/** Unless the agent was asked about by name, this share of such a run's games must be lost. */
const RUINOUS = 0.9;
/** How many runs of each length, the most peculiar, are followed through the games. */
const FOLLOWED = 150;
const EXAMPLES = 3;

/** `bouts` are one agent's in one role, and `all` are its bouts in any role. `searches` is how many such are mined. */
export function findPatterns(
  bouts: readonly Bout[],
  all: readonly Bout[],
  searches: number,
  named: boolean,
): Pattern[] {
  const vocabulary = vocabularyOf(
    all.map(({ sketch }) => sketch),
    FEWEST_GAMES,
  );
  const defeats = bouts.flatMap(({ sketch, ai, victor }) =>
    victor && victor.build !== ai.build ? [storyOf(sketch, vocabulary, [victor], ai)] : [],
  );
  if (defeats.length < FEWEST_GAMES) return [];
  const wins = winsOver(bouts[0].ai.role, all, vocabulary);
  const equalSeats = bouts.every(({ ai, opponents }) => opponents.every(({ role }) => role === ai.role));
  if (wins.length < FEWEST_WINS && !equalSeats) return [];
  const cases = bouts.map(({ sketch, ai, opponents, victor }): Case => {
    const place = `${sketch.camps.indexOf(ai)} of ${sketch.camps.length}`;
    return { story: storyOf(sketch, vocabulary, opponents, ai), turns: sketch.turns, lost: !!victor, place };
  });
  const par = 1 - bouts.reduce((sum, { sketch }) => sum + 1 / sketch.camps.length, 0) / bouts.length;
  const counts = census(defeats, wins).filter(({ games }) => games[0] + games[1] >= FEWEST_GAMES);
  const kinds = [...vocabulary.keys()];
  const found = new Map<Run, Pattern>();

  function judge({ run, games: [both, others] }: Count, tests: number): Pattern | undefined {
    const table = { size: defeats.length + wins.length, marked: defeats.length, drawn: both + others, both };
    const peculiar = wins.length < FEWEST_WINS ? oneSided(cases, run) : hypergeometricTail([table]);
    if (peculiar * tests > ALPHA) return undefined;
    const firsts = cases.map(({ story }) => firstTurn(story, run));
    const having = bouts.filter((_, game) => firsts[game] !== undefined);
    const lost = having.filter(({ victor }) => victor);
    const [games, losses] = [having.length, lost.length];
    const habit = equalSeats && games >= HABITUAL * cases.length;
    const after = habit ? { p: binomialTail(losses, games, par), expected: par * games } : lossesAfter(cases, firsts);
    const p = Math.max(peculiar, after.p) * tests;
    if (p > ALPHA || (habit && !isToBlame(cases, firsts, named ? 0 : RUINOUS))) return undefined;
    if (run.length > 1 && (habit ? found.size > 0 : everyMoveMatters(cases, run) * FOLLOWED > ALPHA)) return undefined;
    const lossRate = losses / games;
    lost.sort((a, b) => a.sketch.turns - b.sketch.turns);
    return {
      agent: bouts[0].ai.name,
      moves: run.map((move) => ({ by: sideOf(move) === AI ? "ai" : "opponent", kind: kinds[move >> 1] })),
      games,
      losses,
      lossRate,
      interval: meanInterval(lossRate, lossRate, games),
      expected: after.expected / games,
      against: habit ? "par" : "games",
      p,
      turn: medianTurn(firsts),
      records: lost.slice(0, EXAMPLES).map(({ sketch }) => sketch.path),
    };
  }

  for (let length = 1; length <= LONGEST_RUN; length++) {
    const runs = counts.filter(({ run }) => run.length === length);
    const blamed = [...found.keys()];
    const fresh = runs.filter(({ run }) => !blamed.some((shorter) => shorter.every((move) => run.includes(move))));
    const judged = mostPeculiar(fresh, defeats.length, wins.length).map(
      (count) => [count.run, judge(count, runs.length * LONGEST_RUN * searches)] as const,
    );
    for (const [run, pattern] of judged) if (pattern) found.set(run, pattern);
  }
  return sharpest([...found.values()]);
}

/** Of a run at any time and the same as an opening, the one that more often ends in a loss; on a tie, the first. */
function sharpest(patterns: readonly Pattern[]): Pattern[] {
  const kept = new Map<string, Pattern>();
  const openings = ({ moves }: Pattern): number => moves.filter(({ kind }) => kind.startsWith(OPENS)).length;
  for (const pattern of patterns.toSorted((a, b) => b.lossRate - a.lossRate || openings(a) - openings(b))) {
    const key = JSON.stringify(pattern.moves.map(({ by, kind }) => [by, kind.replace(OPENS, "")]));
    if (!kept.has(key)) kept.set(key, pattern);
  }
  return [...kept.values()];
}

/** The games that the AI won against that role, told with the AI as the opponent. A game against itself is one. */
function winsOver(role: string | undefined, bouts: readonly Bout[], vocabulary: Map<string, number>): Story[] {
  return bouts.flatMap(({ sketch, ai }) => {
    const victor = victorOf(sketch);
    if (victor?.build !== ai.build) return [];
    const beaten = sketch.camps.filter((camp) => camp.points < victor.points && camp.role === role);
    return beaten.length > 0 ? [storyOf(sketch, vocabulary, [victor], pick(sketch, beaten))] : [];
  });
}

function mostPeculiar(counts: readonly Count[], defeats: number, wins: number): Count[] {
  const shares = ({ games }: Count): number[] => [games[0] / defeats, wins < FEWEST_WINS ? 0 : games[1] / wins];
  return counts
    .map((count) => ({ count, share: shares(count) }))
    .filter(({ count }) => count.games[0] >= FEWEST_GAMES)
    .filter(({ share }) => share[0] >= Math.min(PECULIAR.times * share[1], share[1] + PECULIAR.more))
    .sort((a, b) => b.share[0] - b.share[1] - (a.share[0] - a.share[1]))
    .slice(0, FOLLOWED)
    .map(({ count }) => count);
}
