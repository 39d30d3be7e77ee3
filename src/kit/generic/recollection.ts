/** A seat's view, kept so that it can be saved as plain data whatever the game makes its views of. */
import type { AnyGame } from "../../core/game.ts";
import { notPlain } from "../../core/plain.ts";

/** The latest view that JSON could hold, if any could, and the updates since. All are JSON text. */
interface Saved {
  readonly turn: number;
  readonly view?: string;
  readonly updates: readonly string[];
}

export class Recollection {
  view: unknown;
  /** Steps played so far, by any seat. */
  turn: number;
  private readonly game: AnyGame;
  private base: string | undefined;
  private updates: string[];

  constructor(game: AnyGame, memory: unknown) {
    const { turn, view, updates }: Saved = (memory as Saved | undefined) ?? { turn: -1, updates: [] };
    this.game = game;
    this.turn = turn;
    this.base = view;
    this.updates = [...updates];
    this.view = view && JSON.parse(view);
    for (const update of updates) this.view = game.absorb(this.view, JSON.parse(update));
  }

  /** Returns the update's text. */
  observe(update: unknown): string {
    const text = JSON.stringify(update);
    this.turn++;
    this.updates.push(text);
    this.view = this.game.absorb(this.view, update);
    return text;
  }

  save(): Saved {
    if (isTree(this.view, new Set()) && !notPlain(this.view, Number.isFinite)) {
      this.base = JSON.stringify(this.view);
      this.updates = [];
    }
    return { turn: this.turn, view: this.base, updates: [...this.updates] };
  }
}

/** Whether no object is reached twice. JSON would turn one that is into two, and `absorb` may change only one. */
function isTree(value: unknown, seen: Set<unknown>): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (seen.has(value)) return false;
  seen.add(value);
  return Object.values(value).every((item) => isTree(item, seen));
}
