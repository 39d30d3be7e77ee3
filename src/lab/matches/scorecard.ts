/** One game at a glance, worked out from its record. */
import type { Trace } from "../../core/agent.ts";
import type { Seat } from "../../core/game.ts";
import type { GameRecord } from "../../core/record/format.ts";
import { verifyRecord } from "../../core/record/verify.ts";
import { scorecardOf } from "../scorecard.ts";
import type { AnySuite } from "../suite.ts";

const TAIL_DECISIONS = 5;
const TAIL_THOUGHTS = 20;

export interface SeatScorecard {
  readonly name: string;
  readonly points?: number;
  readonly agentErrors: number;
  /** The suite's figures for the seat. */
  readonly figures: Readonly<Record<string, number>>;
  /** Its last few traces, each with its first few thoughts. The record has them all. */
  readonly traces: readonly (Omit<Trace, "detail"> & { readonly turn: number })[];
}

export interface MatchScorecard {
  readonly game: string;
  readonly rulesVersion: number;
  readonly turns: number;
  /** The seats that won. There are none after a draw. */
  readonly winners: readonly Seat[];
  /** Whether somebody won before the turn limit, and the game's own word for how it ended. */
  readonly decided: boolean;
  readonly reason?: string;
  /** The earliest turn that any seat's figures give as `firstDamage`. */
  readonly firstDamage?: number;
  /** Whether playing the record's orders again gave the same game. */
  readonly verified: boolean;
  /** If it did not, why not. */
  readonly unverified?: string;
  /** The record's path. */
  readonly record?: string;
  readonly seats: readonly SeatScorecard[];
}

/** A record that does not verify, or whose game is still going, gives no figures and no traces. */
export function matchScorecard(suite: AnySuite, record: GameRecord): MatchScorecard {
  const { header, steps, ending } = record;
  const { verified, turns, reason: unverified } = verifyRecord(suite.game, record);
  // Only updates that the rules gave again can be trusted, and a game that is still going keeps its fog.
  const open = verified && ending !== undefined;
  const points = ending?.outcome.points ?? [];
  const failures = steps.flatMap((step) => step.failures ?? []);
  const seats = header.seats.map(({ name }, seat) => ({
    name,
    points: points[seat],
    agentErrors: failures.filter((failure) => failure.seat === seat).length,
    figures: open ? scorecardOf(suite, steps, seat) : {},
    traces: open ? tailOf(record, seat) : [],
  }));
  const damaged = seats.flatMap(({ figures }: SeatScorecard) => figures.firstDamage ?? []);
  return {
    game: header.game,
    rulesVersion: header.rulesVersion,
    turns,
    winners: points.flatMap((share, seat) => (share > 500 ? seat : [])),
    decided: ending?.outcome.decided ?? false,
    reason: ending?.outcome.reason,
    firstDamage: damaged.length > 0 ? Math.min(...damaged) : undefined,
    verified,
    unverified,
    seats,
  };
}

function tailOf({ steps }: GameRecord, seat: Seat): SeatScorecard["traces"] {
  return steps
    .flatMap(({ turn, traces }) => {
      const { thoughts, spent = 0, counts } = traces?.[seat] ?? {};
      return Array.isArray(thoughts) ? { turn, spent, counts, thoughts: thoughts.slice(0, TAIL_THOUGHTS) } : [];
    })
    .slice(-TAIL_DECISIONS);
}
