/**
 * What a game hands to the app. The app owns Workers, saves and page frames and knows no game; a game's screens draw
 * updates and know no table. Each screen fills the box that it is put in, which must have a height.
 */
import type { ComponentChildren, ComponentType } from "preact";
import type { Trace, Weights } from "../core/agent.ts";
import type { Seat } from "../core/game.ts";

/** A game ready to start, as plain data. */
export interface Lineup {
  /** Input for the game's `parseSetup`. The table draws a `seed` that is blank, so the page never knows it. */
  readonly setup: unknown;
  /** By seat: an agent's name, or null for the one person at the table. */
  readonly agents: readonly (string | null)[];
  /** Whether agents get their smaller budgets. Left out, the device decides. */
  readonly frugal?: boolean;
}

export interface AgentOffer {
  readonly name: string;
  readonly title: string;
  /** If it heeds a budget: the usual one, and that for a phone or a slow device. */
  readonly budgets?: { readonly full: number; readonly frugal: number };
}

export interface SetupProps {
  onStart(lineup: Lineup): void;
}

export interface PlayProps<Update, Orders> {
  /** The seat's updates so far: a new array whenever it grows. An update that arrives while mounted is played back. */
  readonly updates: readonly Update[];
  /** By seat. The reader's own is "You". */
  readonly names: readonly string[];
  /** This turn's pending orders, as plain data. The app saves them, and clears them when it adds the next update. */
  readonly draft: Orders | undefined;
  onDraft(draft: Orders): void;
  /** Hands in the turn. Resolves to the reason if the orders were refused, and to nothing once they are accepted. */
  commit(orders: Orders): Promise<string | undefined>;
  /** Whether the table is still playing out the committed turn. */
  readonly busy: boolean;
  /** Whether play has been ended though the game has no outcome, as at the end of a drill. */
  readonly closed?: boolean;
  /** The app's own controls, shown at the start of the top bar. */
  readonly menu: ComponentChildren;
  /** Called when the game is over and the person has seen its last turn, and asks for the result. */
  onFinished(): void;
}

/** By seat: its updates, or nothing where they may not be shown. */
export type Streams<Update> = readonly (readonly Update[] | undefined)[];

/** What one agent left behind in one turn. It comes from a record, so a trace's `detail` and places are unchecked. */
export interface Mind {
  readonly seat: Seat;
  readonly parameters?: Weights;
  readonly budget?: number;
  readonly trace?: Trace;
  /** Why it passed, if it failed. */
  readonly failure?: string;
}

export interface ReplayProps<Update> {
  readonly streams: Streams<Update>;
  readonly names: readonly string[];
  /** How many turns have been played: an index into each stream. A step forward by one is played back. */
  readonly turn: number;
  /** Whose view to show. "all" lays the available streams together. */
  readonly seat: Seat | "all";
  /** A place to mark and bring into view. */
  readonly highlight?: number;
  /** By the turn that they ordered, as an index into each stream. Given only while they are to be shown. */
  readonly minds?: readonly (readonly Mind[])[];
  /** Hears whenever a playback starts or ends. */
  onPlayback?(running: boolean): void;
}

/** One line of a plot. `values[n]` stands after `from` + n turns. */
export interface Series {
  readonly label: string;
  readonly seat: Seat;
  readonly values: readonly number[];
  readonly from?: number;
}

export interface TurningPoint {
  /** For `ReplayProps.turn` and `ReplayProps.highlight`. */
  readonly turn: number;
  readonly place?: number;
  readonly text: string;
}

export interface Summary {
  /** "Victory", "Defeat", "Draw", or who won if the reader held no seat. */
  readonly headline: string;
  /** How and when, in a sentence. */
  readonly detail: string;
  /** One row a figure, with a value for each seat whose stream is available and for which it happened. */
  readonly scorecard: readonly { readonly label: string; readonly values: readonly (number | undefined)[] }[];
  readonly plots: readonly { readonly title: string; readonly series: readonly Series[] }[];
  /** Up to three, earliest first. */
  readonly turningPoints: readonly TurningPoint[];
}

export interface GameUi<Update, Orders> {
  readonly title: string;
  readonly tagline: string;
  /** For the home page. */
  readonly Picture: ComponentType;
  /** A game one click from its first turn, on a fresh seed, against this agent. */
  quickStart(agent: string): Lineup;
  /** The same table on a larger map and a fresh seed; nothing if there is no larger. */
  bigger(lineup: Lineup): Lineup | undefined;
  readonly Setup: ComponentType<SetupProps>;
  readonly Play: ComponentType<PlayProps<Update, Orders>>;
  readonly Replay: ComponentType<ReplayProps<Update>>;
  /** In a game that can start in mid-course: how many turns it counts as played at the start. */
  turnsBefore?(opening: Update): number;
  /** The end screen's contents, for the reader in `seat`. At least one stream must be available. */
  summarise(streams: Streams<Update>, names: readonly string[], seat: Seat | undefined): Summary;
}

/** A game's screens as the app sees them: it moves updates and orders about and never looks inside. */
export type AnyGameUi = GameUi<unknown, unknown>;
