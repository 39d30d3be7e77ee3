/**
 * What a game supplies so that people can write drills for it. The lab reads a drill's `name`, `task`, `turns`,
 * `opponent` and `expect`, and plays it in every rotation; the game stages the rest and takes the measures.
 *
 *     name: Hold the hill
 *     task: Keep a unit on the hill.
 *     turns: 6
 *     opponent: greedy
 *     map: |
 *       . a . h . b
 *     expect:
 *       - always: units >= 1
 *       - by turn 3: holds 3,0
 */
import type { AgentKind } from "../../core/agent.ts";
import type { Seat } from "../../core/game.ts";
import type { Field } from "../yaml.ts";

/** One way of laying a scenario out. The right answer must be the same in all of them. */
export interface Rotation {
  /** How many steps to turn the map clockwise, from 0 to one less than the game's `turnings`. */
  readonly turned: number;
  /** Whether to flip it left to right, before it is turned. */
  readonly mirrored: boolean;
  /** Whether the two sides change seats. */
  readonly swapped: boolean;
}

/**
 * Something that an expectation may name. It is given the words that follow its name, and throws an InputError if
 * they are wrong; one that declares no parameter can be followed by none.
 * What it returns is shown the true world at the start and after every turn of one game, so it may
 * remember. Yes counts as 1 and no as 0; a `note` goes into the message of a failure.
 */
export type Measure<World> = (words: string) => Gauge<World>;
/** A function of the world. It is declared as a method so that any suite is an `AnySuite`. */
export type Gauge<World> = { read(world: World): Found }["read"];
export type Found = number | boolean | { readonly value: number | boolean; readonly note: string };

export interface Staged<World, Update, Orders> {
  /** Input for the game's `parseSetup`. */
  readonly setup: unknown;
  /** The seat that is on trial. */
  readonly seat: Seat;
  /** Plays the other seats, unless the drill names an `opponent`. With neither, they pass. */
  readonly enemy?: AgentKind<Update, Orders>;
  /** Agents for the seat on trial that belong to this drill, such as its `solution`. They hide a suite's of that name. */
  readonly agents?: Readonly<Record<string, AgentKind<Update, Orders>>>;
  /** By name, which may be several words. */
  readonly measures: Readonly<Record<string, Measure<World>>>;
  /** The game's number for the turn that is played first, if it is not 1. Expectations count turns as the game does. */
  readonly firstTurn?: number;
}

export interface Drills<World, Update, Orders> {
  /** The folder of the suite's own drills, such as `new URL("drills", import.meta.url)`. */
  readonly folder?: URL;
  /** The keys that `stage` reads. A file with any other is refused. */
  readonly keys: readonly string[];
  /** How many steps make a full turn of a map: 4 for squares, 6 for hexes, 2 for a half turn only. 1 by default. */
  readonly turnings?: number;
  /** Lays a drill out. `drill.need("map").text()` reads a key, and a field's `fail(cause)` reports a fault at its line. */
  stage(drill: Field, rotation: Rotation): Staged<World, Update, Orders>;
}
