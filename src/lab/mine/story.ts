/**
 * A game as two sides' moves in order, and the runs that can be read from it. In a run, each move comes from the next
 * turn in which its side did anything, so the same reading suits simultaneous turns, alternating turns and real time.
 */
import type { Camp, Sketch } from "./sketch.ts";

/** Twice a kind's place in the vocabulary, plus OPPONENT or AI. A negative one is any move of that side. */
export type Move = number;
export type Run = readonly Move[];
const OPPONENT = 0;
export const AI = 1;

/** What one side did in one turn. */
export interface Beat {
  readonly side: number;
  readonly turn: number;
  readonly moves: readonly Move[];
  /** By side: its first beat in a later turn. */
  readonly next: (Beat | undefined)[];
}

/** In order of turn. */
export type Story = readonly Beat[];

/** Runs grow with the cube of this, so a busier turn keeps only its rarest kinds. */
const KINDS_PER_TURN = 12;

export const sideOf = (move: Move): number => move & 1;
export const anyOf = (move: Move): Move => sideOf(move) - 2;
export const mirrored = (run: Run): Run => run.map((move) => move ^ 1);

/** The kinds that at least `least` games have, rarest first. */
export function vocabularyOf(sketches: readonly Sketch[], least: number): Map<string, number> {
  const games = new Map<string, number>();
  for (const { kinds } of sketches) for (const kind of kinds) games.set(kind, (games.get(kind) ?? 0) + 1);
  const kept = [...games].filter(([, count]) => count >= least).sort((a, b) => a[1] - b[1] || (a[0] < b[0] ? -1 : 1));
  return new Map(kept.map(([kind], place) => [kind, place]));
}

export function storyOf(sketch: Sketch, vocabulary: Map<string, number>, opponents: readonly Camp[], ai: Camp): Story {
  const places = sketch.kinds.map((kind) => vocabulary.get(kind));
  const beats = [opponents, [ai]].flatMap((camps, side) => {
    const turns = new Map<number, Set<Move>>();
    for (const { moves } of camps) {
      for (let at = 0; at < moves.length; at += 2) {
        const place = places[moves[at + 1]];
        if (place !== undefined) turns.set(moves[at], (turns.get(moves[at]) ?? new Set<Move>()).add(2 * place + side));
      }
    }
    return [...turns].map(
      ([turn, moves]): Beat => ({
        side,
        turn,
        moves: [...moves].sort((a, b) => a - b).slice(0, KINDS_PER_TURN),
        next: [],
      }),
    );
  });
  beats.sort((a, b) => a.turn - b.turn);
  const latest: (Beat | undefined)[] = [];
  for (const beat of beats.toReversed()) {
    for (const side of [OPPONENT, AI]) {
      const found = latest[side];
      beat.next[side] = found?.turn === beat.turn ? found.next[side] : found;
    }
    latest[beat.side] = beat;
  }
  return beats;
}

/** The turn on which the run is first complete, if it ever is. */
export function firstTurn(story: Story, run: Run): number | undefined {
  for (const beat of story) {
    const end = endOf(beat, run);
    if (end) return end.turn;
  }
  return undefined;
}

export function timesPlayed(story: Story, run: Run): number {
  return story.reduce((times, beat) => (endOf(beat, run) ? times + 1 : times), 0);
}

function endOf(start: Beat, run: Run): Beat | undefined {
  let beat = start.side === sideOf(run[0]) ? start : undefined;
  for (let at = 0; beat && (run[at] < 0 || beat.moves.includes(run[at])); beat = beat.next[sideOf(run[at])]) {
    if (++at === run.length) return beat;
  }
  return undefined;
}
