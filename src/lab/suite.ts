/** What a game hands to the lab. The lab knows no game: it loads a suite from a module's default export. */
import type { AgentKind } from "../core/agent.ts";
import type { Draw } from "../core/draw.ts";
import type { Game, Seat } from "../core/game.ts";
import type { Figure } from "./probes/figure.ts";
import type { Antagonist, Tripwire } from "./suite/antagonist.ts";
import type { Drills } from "./suite/drills.ts";
import type { AgentSpec } from "./suite/entrant.ts";
import type { Quarry } from "./suite/quarry.ts";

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

/** One setting in which `calibrate` measures the length of a game. What is left out is the game's default. */
export interface Cell {
  readonly map?: string;
  readonly seats?: number;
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
  /** Builds the inputs, untimed. */
  prepare(): Batch | Promise<Batch>;
}

/**
 * Does some work, and says how many items that was. Whatever it runs inside `untimed` is left out of the figure. If it
 * calls `lap` after each part of the work, only the slowest part counts.
 */
export type Batch = (untimed: (work: () => void) => void, lap: () => void) => number | Promise<number>;

/** One seed of a probe. `index` counts from 0 within the run, and `setup` is what the command line asks for. */
export interface Sitting<Setup> {
  readonly seed: string;
  readonly index: number;
  readonly setup: Setup;
}

/** One behaviour, measured against the true world. A sample is plain data, and follows from its sitting alone. */
export type Probe<Setup, Update, Orders, Sample = unknown> = {
  /** The seeds in a full run. */
  readonly games: number;
  /** Samples come in the order of their seeds. The probe passes if every figure keeps to its limit. */
  judge(samples: readonly Sample[]): readonly Figure[];
} & (
  | {
      readonly playsAgent: true;
      sample(sitting: Sitting<Setup>, agent: AgentKind<Update, Orders>): Sample | Promise<Sample>;
    }
  | { readonly playsAgent?: false; sample(sitting: Sitting<Setup>): Sample | Promise<Sample> }
);

/** Counts one seat's figures while its game is played. It must neither change nor keep what it is shown. */
export interface Scorekeeper<Update, View> {
  /** `before` is the view that the update is about to be folded into. The opening update has none. */
  hear(update: Update, before: View | undefined): void;
  figures(last: View): Readonly<Record<string, number>>;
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
  /**
   * Games that bring every rule into play, whatever the default agent cares to use. An audit for which no agent is
   * named plays every other game this way, since a leak in a rule that nobody uses cannot be found.
   */
  readonly exercise?: { readonly agent: AgentKind<Update, Orders>; setup(options: SetupOptions): unknown };
  /** One update that opens a stream and adds up to this view. It spares the audit reading a long game again for each twin. */
  recap?(view: View): Update;
  /** A seat's figures for a whole game, from its updates. */
  scorecard?(stream: readonly Update[]): Readonly<Record<string, number>>;
  /** In place of `scorecard`, for a game whose updates are large: it spares reading them all a second time. */
  scorekeeper?(): Scorekeeper<Update, View>;
  /** The gauntlet's rows, by name. Each is also an agent of that name. Without any, the generic ones are used. */
  readonly antagonists?: Readonly<Record<string, Antagonist<Setup, Update, Orders>>>;
  readonly tripwires?: Readonly<Record<string, Tripwire<Setup, Update, Orders>>>;
  /** Those that a promoted agent must not do worse against: earlier releases' weights, and skewed personas. */
  readonly league?: readonly (string | AgentSpec)[];
  /** What `hunt` searches. Without it, the generic Antagonists. */
  readonly quarry?: Quarry<Update, Orders>;
  /**
   * For `mine`: the kinds of move that a seat made in one turn, and what came of them, such as "attack: repulsed".
   * There is one list for each update of the stream.
   */
  moves?(stream: readonly Update[]): readonly (readonly string[])[];
  /** The kinds of move that are mistakes. Without them, `mine` takes those that losers make more than winners. */
  readonly mistakes?: readonly string[];
  /** The cells of the table that `calibrate` makes. Without them it has one, for the default setup. */
  readonly cells?: readonly Cell[];
  /** How a drill file is staged, and what its expectations may measure. */
  readonly drills?: Drills<World, Update, Orders>;
  /** Where many agents share their code: the few whose games go into the bench signature. The rest add their weights. */
  readonly signatories?: readonly string[];
  readonly benchmarks?: readonly Benchmark[];
  readonly probes?: Readonly<Record<string, Probe<Setup, Update, Orders>>>;
}

export type AnySuite = Suite<unknown, unknown, unknown, unknown, unknown>;
