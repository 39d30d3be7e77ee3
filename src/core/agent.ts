/** What an opponent is: something that reads one seat's updates and answers with orders. */
import type { Salt } from "./draw.ts";
import type { Seat } from "./game.ts";

/** An allowance of work for one decision, in the game's own unit. It counts work and never time. */
export interface Budget {
  readonly limit: number;
  spent: number;
}

/** One thing that an agent considered. */
export interface Thought {
  readonly goal: string;
  readonly verdict: "chosen" | "rejected" | "blocked";
  readonly score?: number;
  readonly reason?: string;
  /** The place it concerns, in the game's own numbering. */
  readonly at?: number;
}

/** Why an agent gave its latest orders. Traces are diagnostic: orders are the record. */
export interface Trace {
  readonly thoughts: readonly Thought[];
  readonly spent: number;
  /** How often named things happened in this decision, for the lab to add up. An Antagonist counts `trick`. */
  readonly counts?: Readonly<Record<string, number>>;
  /** More of its mind, as plain data in the game's own terms, for that game's viewer and tripwires. */
  readonly detail?: unknown;
}

export interface Agent<Update, Orders> {
  observe(update: Update): void;
  /** The seat's orders, or nothing to pass. */
  decide(budget: Budget): Orders | undefined | Promise<Orders | undefined>;
  /** Everything the agent remembers, as plain data. Given anything else, a resumed agent reads its updates again. */
  save(): unknown;
  trace?(): Trace;
}

export type Weights = Readonly<Record<string, number>>;

/** Where a search may move one weight, and the smallest change that is likely to matter. */
export interface Span {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

export interface AgentStart {
  readonly seat: Seat;
  readonly salt: Salt;
  readonly parameters: Weights;
  /** What `save` returned, when a game is resumed by the same version of the agent. */
  readonly memory?: unknown;
  /** What it has learned from earlier games, as plain data. Only an Antagonist that studies is given any. */
  readonly lessons?: unknown;
}

/** A kind of agent, from which one is made for each seat that it plays. */
export interface AgentKind<Update, Orders> {
  readonly name: string;
  /** Raised whenever saved memory would mean something else. Older memory is rebuilt from the seat's updates. */
  readonly version: number;
  /** The roles it can play, in a game that has roles. */
  readonly roles?: readonly string[];
  /** Its weights, at their default values. */
  readonly parameters?: Weights;
  /** The parameters that are switches: 1 with the skill, 0 without. Tuning leaves them alone. */
  readonly skills?: readonly string[];
  /** The weights that `tune` and `hunt` search. Without it they search every weight, around its default. */
  readonly spans?: Readonly<Record<string, Span>>;
  /** Its default allowance of work for each decision. */
  readonly budget?: number;
  create(start: AgentStart): Agent<Update, Orders>;
}

export type AnyAgentKind = AgentKind<unknown, unknown>;
