/** What a game hands to the lab. The lab knows no game: it loads a suite from a module's default export. */
import type { AgentKind } from "../core/agent.ts";
import type { Draw } from "../core/draw.ts";
import type { Game, Seat } from "../core/game.ts";

/** The command line's common options, for a suite to turn into a setup. */
export interface SetupOptions {
  readonly seed: string;
  /** A map class, or the text of a map file. */
  readonly map?: { readonly name: string; readonly text?: string };
  /** A rule table's name, or the text of a rules file. */
  readonly rules?: { readonly name: string; readonly text?: string };
  readonly seats?: number;
  readonly teams?: boolean;
}

/** A change to a world that one seat should not be able to notice. */
export interface Perturbation<World> {
  /** The kind of hidden fact, for the audit's report. */
  readonly what: string;
  /**
   * Whether the seat may by now rightly have noticed. Asked after every step, with both twins as they stand after
   * it; once it says so, that step and later ones are not compared.
   */
  exposed(changed: World, original: World): boolean;
}

/** One row of `fairfoe bench`. */
export interface Benchmark {
  readonly name: string;
  readonly unit: "per second" | "ms" | "µs";
  /** Builds the inputs, untimed. Each call of the result does one batch of work and says how many items that was. */
  prepare(): (() => number | Promise<number>) | Promise<() => number | Promise<number>>;
}

export interface Suite<Setup, World, Update, View, Orders> {
  readonly game: Game<Setup, World, Update, View, Orders>;
  /** By name or alias. `default` names the strongest. */
  readonly agents: Readonly<Record<string, AgentKind<Update, Orders>>>;
  /** Input for the game's `parseSetup`. Throws an InputError for an option that the game does not have. */
  setup(options: SetupOptions): unknown;
  /**
   * States what is hidden a second time, independently of `report` and `imagine`: changes something that the seat
   * should not know, or returns nothing if it finds nothing to change. A game that hides nothing leaves it out.
   */
  perturb?(world: World, seat: Seat, draw: Draw): Perturbation<World> | undefined;
  /** A seat's figures for a whole game, from its updates. */
  scorecard?(stream: readonly Update[]): Readonly<Record<string, number>>;
  readonly benchmarks?: readonly Benchmark[];
}

export type AnySuite = Suite<unknown, unknown, unknown, unknown, unknown>;
