/** Judges one game of a drill against the true world. The command line and the app both ask it. */
import type { AnyGame, Seat } from "../../core/game.ts";
import type { Staged } from "../suite/drills.ts";
import type { Field } from "../yaml.ts";
import type { Measures } from "./condition.ts";
import { type Expectation, parseExpectations, type Ruling } from "./expectation.ts";

/** An expectation, with its ruling once there is one. */
export interface Verdict extends Pick<Expectation, "text" | "means" | "line"> {
  readonly ruling?: Ruling;
}

export class Umpire {
  /** The game's number for the turn that was played last. */
  turn: number;
  readonly lastTurn: number;
  private readonly game: AnyGame;
  private readonly expectations: readonly Expectation[];
  private readonly rulings: (Ruling | undefined)[];
  private seconds = 0;

  constructor(drill: Field, game: AnyGame, staged: Staged<unknown, unknown, unknown>, turns: number) {
    const first = staged.firstTurn ?? 1;
    this.game = game;
    this.turn = first - 2;
    this.lastTurn = first + turns - 1;
    const measures = { ...this.ownMeasures(staged.seat), ...staged.measures };
    this.expectations = parseExpectations(drill, measures, { first, last: this.lastTurn });
    this.rulings = this.expectations.map(() => undefined);
  }

  /** Call with the opening world, and then after every turn with the time that it took. */
  watch(world: unknown, seconds = 0): void {
    this.turn++;
    this.seconds = seconds;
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
    return this.expectations.map(({ text, means, line }, index) => ({
      text,
      means,
      line,
      ruling: this.rulings[index],
    }));
  }

  /** Those that every game has. */
  private ownMeasures(seat: Seat): Measures {
    const points = (world: unknown): number | undefined => this.game.outcome(world)?.points[seat];
    return {
      turn: () => () => this.turn,
      seconds: () => () => Math.round(1000 * this.seconds) / 1000,
      won: () => (world) => points(world) === 1000,
      beaten: () => (world) => points(world) === 0,
      "game over": () => (world) => points(world) !== undefined,
    };
  }
}
