/** What a worker tells of a game once it has been played. It is plain JSON, so that it can cross any wire. */
import type { Outcome, Seating } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import type { Step } from "../../core/match.ts";
import { oneLine } from "../../core/record/format.ts";
import { parseRecord } from "../../core/record/parse.ts";
import { pointsBySide } from "../outcome.ts";
import type { Figures } from "../scorecard.ts";
import type { AnySuite } from "../suite.ts";
import type { PlayedGame } from "./game.ts";
import type { Lineup } from "./rotation.ts";
import { type MatchScorecard, matchScorecard } from "./scorecard.ts";
import type { Fault, GameResult } from "./seed-result.ts";

export interface GameAccount extends GameResult {
  /** The suite's figures, by seat. */
  readonly figures?: readonly Figures[];
  /** For a contest that keeps records. Whoever asked for the game writes them down, on its own machine. */
  readonly papers?: Papers;
}

export interface Papers {
  /** The record, in base64. */
  readonly file: string;
  readonly scorecard: MatchScorecard;
}

export interface SeedAccount {
  /** A hash of its index and its games' final states, as two 32-bit words. */
  readonly ending: readonly number[];
  /** A hash of all that crossed the seats' boundaries. Seeds that share it went the same way. */
  readonly play: number;
  readonly games: readonly GameAccount[];
}

/** The game's failures are added to `faults`, which the result then holds. */
export function resultOfGame(suite: AnySuite, played: PlayedGame, lineup: Lineup, faults: Fault[]): GameResult {
  const { steps, outcome, seats, setup } = played;
  for (const { turn, failures = [] } of steps) {
    for (const { seat, kind, message } of failures) addFault(faults, { agent: lineup[seat], kind, turn, message });
  }
  return {
    points: outcome.points?.[seats[0]],
    standing: standingOf(outcome, suite.game.seating(setup), seats[0]),
    seats,
    decided: outcome.decided,
    reason: outcome.reason,
    turns: steps.length - 1,
    counts: countsOf(steps, lineup),
    faults,
  };
}

export async function papersOf(suite: AnySuite, file: Uint8Array): Promise<Papers> {
  return { file: Buffer.from(file).toString("base64"), scorecard: matchScorecard(suite, await parseRecord(file)) };
}

export function addFault(faults: Fault[], fault: Omit<Fault, "count">): void {
  const known = faults.find(({ agent, kind }) => agent === fault.agent && kind === fault.kind);
  if (known) known.count++;
  else faults.push({ ...fault, count: 1, message: oneLine(fault.message) });
}

function countsOf(steps: readonly Step[], lineup: Lineup): Record<string, number>[] {
  const totals: Record<string, number>[] = [{}, {}];
  for (const { traces } of steps) {
    traces?.forEach((trace, seat) => {
      const total = totals[lineup[seat]];
      for (const [name, count] of Object.entries(trace?.counts ?? {})) {
        if (Number.isFinite(count)) total[name] = (Object.hasOwn(total, name) ? total[name] : 0) + count;
      }
    });
  }
  return totals;
}

function standingOf({ points }: Outcome, seating: readonly Seating[], seat: number): GameAccount["standing"] {
  const sides = pointsBySide(points, seating);
  if (!sides) {
    throw new InputError(`an outcome's sides must share 1000 points, but its points are ${JSON.stringify(points)}`);
  }
  sides.delete(seating[seat].side);
  const best = Math.max(...sides.values());
  return points[seat] > best ? "wins" : points[seat] < best ? "losses" : "draws";
}
