/** Opponents built to find holes, and the measures of behaviour that show whether a hole is there. */
import type { AgentKind } from "../../core/agent.ts";
import type { Outcome, Seat } from "../../core/game.ts";
import type { Step } from "../../core/match.ts";
import type { Secrets } from "../../core/secrets.ts";
import type { Limit } from "../probes/figure.ts";

/** A finished game, with all that its record holds. */
export interface Played<Setup> {
  readonly seed: string;
  readonly setup: Setup;
  readonly secrets: Secrets;
  /** From the opening step on. Updates and orders are JSON text. */
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
  /** The seats of the agent that is being measured. */
  readonly seats: readonly Seat[];
}

/** A plain agent plus one trick. It counts each time it really plays the trick, as `trick` in its trace's counts. */
export interface Antagonist<Setup, Update, Orders> {
  /** The trick, in a few words. */
  readonly trick: string;
  readonly agent: AgentKind<Update, Orders>;
  /** The name in the suite of the agent that it is built on. */
  readonly plain: string;
  /** Its own map, seats and rules, as input for `parseSetup`. Without it, what the command line asks for. */
  setup?(seed: string): unknown;
  /** The skill that answers it, which `gauntlet --teeth` switches off. */
  readonly answer?: string;
  /** Where a rule answers it and no skill does, that rule. Its row then has teeth if it plays the trick in most games. */
  readonly rule?: string;
  /** The names of the tripwires that are read in its games. */
  readonly tripwire?: string | readonly string[];
  /** Reads earlier games of the agent that it is to face. Its agent is given the result as its `lessons`. */
  study?(games: readonly Played<Setup>[]): unknown;
}

/** What one game adds to a tripwire. The tripwire's value is the sum of all `sum` over the sum of all `cases`. */
export interface Reading {
  readonly sum: number;
  /** The opportunities that the game gave. Declining a bad option is one. */
  readonly cases: number;
}

/** Plays a game again from its start with the same agents and salts, under another setup. */
export type Replay<Setup> = (setup: unknown) => Promise<Played<Setup>>;

/** A named measure of behaviour, with a limit. One that no Antagonist names is read in the agent's mirror games. */
export interface Tripwire<Setup, Update, Orders> {
  /** What is measured, in a few words, and what its cases are, in the plural. */
  readonly measure: string;
  readonly of: string;
  readonly limit: Limit;
  read(game: Played<Setup>, replay: Replay<Setup>): Reading | Promise<Reading>;
  /** Games that are sure to give opportunities, for when ordinary ones give too few. */
  readonly stage?: { setup(seed: string): unknown; readonly opponent?: AgentKind<Update, Orders> };
}
