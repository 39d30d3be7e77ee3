/** Judges one game of a drill against the true world. The command line and the app both ask it. */
import type { AnyGame, Seat } from "../../core/game.ts";
import type { Failure } from "../../core/match.ts";
import { oneLine } from "../../core/record/format.ts";
import type { Staged } from "../suite/drills.ts";
import type { Field } from "../yaml.ts";
import type { Measures } from "./condition.ts";
import { type Expectation, parseExpectations, type Ruling } from "./expectation.ts";

/** An expectation, with its ruling once there is one. A player's fault is told as one that has no line. */
export interface Verdict extends Pick<Expectation, "text" | "means"> {
  readonly line?: number;
  readonly ruling?: Ruling;
}

export class Umpire {
  /** The game's number for the turn that was played last. */
  turn: number;
  readonly lastTurn: number;
  private readonly game: AnyGame;
  private readonly expectations: readonly Expectation[];
  private readonly rulings: (Ruling | undefined)[];
  private readonly seat: Seat;
  private readonly faults = new Map<string, Ruling>();
  private seconds = 0;

  constructor(drill: Field, game: AnyGame, staged: Staged<unknown, unknown, unknown>, turns: number) {
    const first = staged.firstTurn ?? 1;
    this.game = game;
    this.seat = staged.seat;
    this.turn = first - 2;
    this.lastTurn = first + turns - 1;
    const measures = { ...this.ownMeasures(), ...staged.measures };
    this.expectations = parseExpectations(drill, measures, { first, last: this.lastTurn });
    this.rulings = this.expectations.map(() => undefined);
  }

  /** Call with the opening world, and then after every turn with its failures and the time that it took. */
  watch(world: unknown, failures: readonly Failure[] = [], seconds = 0): void {
    this.turn++;
    this.seconds = seconds;
    for (const { seat, kind, message } of failures) {
      const text = `${seat === this.seat ? "the agent" : "the enemy"} gives legal orders in time`;
      const ruling = { pass: false, turn: this.turn, found: `${kind}: ${oneLine(message)}` };
      if (!this.faults.has(text)) this.faults.set(text, ruling);
    }
    const over = this.turn >= this.lastTurn || this.game.outcome(world) !== undefined;
    this.expectations.forEach((expectation, index) => {
      this.rulings[index] ??= expectation.judge(world, this.turn, over);
    });
  }

  /** Whether every expectation has been ruled on, so that playing on could change nothing. */
  get finished(): boolean {
    return !this.rulings.includes(undefined);
  }

  get verdicts(): Verdict[] {
    return [
      ...[...this.faults].map(([text, ruling]) => ({ text, ruling })),
      ...this.expectations.map(({ text, means, line }, index) => ({ text, means, line, ruling: this.rulings[index] })),
    ];
  }

  /** Those that every game has. */
  private ownMeasures(): Measures {
    const points = (world: unknown): number | undefined => this.game.outcome(world)?.points[this.seat];
    return {
      turn: () => () => this.turn,
      seconds: () => () => Math.round(1000 * this.seconds) / 1000,
      won: () => (world) => points(world) === 1000,
      beaten: () => (world) => points(world) === 0,
      "game over": () => (world) => points(world) !== undefined,
    };
  }
}
