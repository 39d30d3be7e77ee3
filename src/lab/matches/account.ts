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
  /** For a contest that keeps those too. */
  readonly scorecard?: MatchScorecard;
}

export interface SeedAccount {
  /** A hash of its index and its games' final states, as two 32-bit words. */
  readonly ending: readonly number[];
  /** A hash of all that crossed the seats' boundaries. Seeds that share it went the same way. */
  readonly play: number;
  readonly games: readonly GameAccount[];
}

/** What is noted of a game, step by step. */
export interface Log {
  steps: number;
  readonly faults: Fault[];
  /** By agent. */
  readonly counts: Record<string, number>[];
  /** What the seats did and saw. A long update's length stands for it, which tells games apart for far less hashing. */
  wire: string;
}

const LONG_UPDATE = 1000;

export function makeLog(): Log {
  return { steps: 0, faults: [], counts: [{}, {}], wire: "" };
}

export function logStep(log: Log, { turn, orders, updates, failures = [], traces }: Step, lineup: Lineup): void {
  log.steps++;
  for (const { seat, kind, message } of failures) addFault(log.faults, { agent: lineup[seat], kind, turn, message });
  for (let seat = 0; seat < updates.length; seat++) {
    log.wire += `${orders[seat]} ${updates[seat].length < LONG_UPDATE ? updates[seat] : updates[seat].length} `;
    const counts = traces?.[seat]?.counts;
    if (counts) addCounts(log.counts[lineup[seat]], counts);
  }
}

export function resultOfGame(suite: AnySuite, { outcome, seats, setup, match }: PlayedGame, log: Log): GameResult {
  return {
    points: outcome.points?.[seats[0]],
    standing: standingOf(outcome, suite.game.seating(setup), seats[0]),
    seats,
    decided: outcome.decided,
    reason: outcome.reason,
    turns: match.turn,
    counts: log.counts,
    faults: log.faults,
  };
}

export async function papersOf(suite: AnySuite, file: Uint8Array, scored: boolean): Promise<Papers> {
  const scorecard = scored ? matchScorecard(suite, await parseRecord(file)) : undefined;
  return { file: Buffer.from(file).toString("base64"), scorecard };
}

export function addFault(faults: Fault[], fault: Omit<Fault, "count">): void {
  const known = faults.find(({ agent, kind }) => agent === fault.agent && kind === fault.kind);
  if (known) known.count++;
  else faults.push({ ...fault, count: 1, message: oneLine(fault.message) });
}

function addCounts(total: Record<string, number>, counts: Readonly<Record<string, number>>): void {
  for (const [name, count] of Object.entries(counts)) {
    if (Number.isFinite(count)) total[name] = (Object.hasOwn(total, name) ? total[name] : 0) + count;
  }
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
