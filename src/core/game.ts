/**
 * The seat contract: everything the driver, the lab and the app know about a game.
 *
 * A fact leaves a world only through `report`, and enters one only through `validate`. Setups, updates and
 * orders cross a seat's boundary as JSON text, so they must be plain data. A game with unequal roles makes its
 * Update, View and Orders unions, with one member for each role.
 */
import type { Draw, Salt } from "./draw.ts";

/** A place at the table, counted from 0. */
export type Seat = number;

export interface Seating {
  /** Seats with the same side win and lose together. */
  readonly side: number;
  /** Seats are interchangeable only within a role. Games with equal seats name none. */
  readonly role?: string;
}

export type Checked<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

export interface Outcome {
  /** Each seat's result, per mille: 1000 for a win, 0 for a loss, and an equal share for each side of a draw. */
  readonly points: readonly number[];
  /** Whether somebody won before the turn limit. */
  readonly decided: boolean;
  /** The game's own word for how it ended. */
  readonly reason: string;
}

/** One small decision within a turn. */
export interface Choice<Orders> {
  readonly label: string;
  /** The orders so far, with this decision made. */
  readonly orders: Orders;
}

export interface Game<Setup, World, Update, View, Orders> {
  readonly name: string;
  /** Raised whenever the same setup, salt and orders could give other updates. */
  readonly rulesVersion: number;
  /** Present in a real-time game: orders reach `resolve` this many ticks after they arrive, for every seat. */
  readonly delay?: number;

  /** Checks a setup that came from a person or a file, and fills in its defaults. */
  parseSetup(input: unknown): Checked<Setup>;
  seating(setup: Setup): readonly Seating[];
  start(setup: Setup, dice: Salt): World;
  /** The seats whose orders the next `resolve` takes: one, some or all. */
  toAct(world: World): readonly Seat[];
  /** Checks shape and rules from the view alone, and changes nothing. */
  validate(view: View, orders: unknown): Checked<Orders>;
  /** Plays one turn or tick. `orders` is indexed by seat; a seat that passed or was not to act has none. */
  resolve(world: World, orders: readonly (Orders | undefined)[]): void;
  /** What the seat learned from `start` or the latest `resolve`, its accepted orders included. Changes nothing. */
  report(world: World, seat: Seat): Update;
  /** Folds an update into a view. It may change and return the view it was given. */
  absorb(view: View | undefined, update: Update): View;
  outcome(world: World): Outcome | undefined;

  /** The world as plain data, sharing nothing with it. The default suits a world that is plain data already. */
  save?(world: World): unknown;
  load?(saved: unknown): World;
  /** An independent world. The default saves and loads. */
  copy?(world: World): World;

  /**
   * A world that this view could have come from. Reporting it reproduces the view's present facts. In a game with
   * `choices`, its report to any seat opens a stream, as one from `start` does.
   */
  imagine?(view: View, draw: Draw, guess?: unknown): World;
  /** The decisions that can follow `soFar`; none when the turn is complete. Each one's orders are legal as they are. */
  choices?(view: View, soFar: Orders | undefined): readonly Choice<Orders>[];
  /** How well the seat stands, per mille. */
  evaluate?(world: World, seat: Seat): number;
}

/** A game as the driver and the lab see it: they move its values about and never look inside. */
export type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;

export function accept<T>(value: T): Checked<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Checked<never> {
  return { ok: false, reason };
}
