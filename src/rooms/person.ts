/** A person's seat. To the driver it is a player like any other, whose decision settles when the person commits. */
import type { Decision, Player } from "../core/player.ts";

export class Person implements Player {
  /** The orders committed for the coming turn, until it is played. */
  committed: string | undefined;
  private settle: ((decision: Decision) => void) | undefined;

  commit(orders: string): void {
    this.committed = orders;
    this.settle?.({ orders });
  }

  /** The table passes the update on itself, once the turn is stored. */
  receive(): void {
    this.committed = this.settle = undefined;
  }

  decide(): Decision | Promise<Decision> {
    if (this.committed !== undefined) return { orders: this.committed };
    return new Promise((settle) => {
      this.settle = settle;
    });
  }

  save(): undefined {}
}
