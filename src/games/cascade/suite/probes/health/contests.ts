/** The tiles that one seat is fighting to hold, and how long each takes to fall. */
import { type Board, heldByEnemy } from "../../../model/board.ts";
import type { Tile } from "../../../model/grid.ts";
import type { UnitId } from "../../../model/pieces.ts";
import type { Piece, Staff } from "../../../rules/world.ts";

interface Contest {
  /** The turns of the first blow and the latest. */
  readonly from: number;
  readonly latest: number;
  /** Whether the defenders have stood to a Clash. A tile given up without one was never contested. */
  readonly fought: boolean;
}

/** A tile left alone for longer than this is no longer contested. */
const LULL = 2;

export class Contests {
  private readonly staff: Staff;
  private readonly roll: ReadonlyMap<UnitId, Piece>;
  private readonly open = new Map<Tile, Contest>();

  /** `roll` is the seat's units by its own ids, the dead included. */
  constructor(staff: Staff, roll: ReadonlyMap<UnitId, Piece>) {
    this.staff = staff;
    this.roll = roll;
  }

  /** The length of each contest lost this turn: an assault left no defender on the tile, or they left it to the enemy. */
  follow(truth: Board, turn: number): number[] {
    const { open } = this;
    const { view, news } = this.staff;
    const falls: number[] = [];
    const fall = (tile: Tile, { from, fought }: Contest): void => {
      if (fought) falls.push(turn - from + 1);
      open.delete(tile);
    };
    for (const [tile, { latest }] of open) if (turn - latest > LULL + 1) open.delete(tile);
    for (const event of news.events) {
      if (event.type !== "clash" && event.type !== "bombardment") continue;
      const unit = event.defender && this.roll.get(event.defender.unit);
      if (!event.defender || !unit?.type.line) continue;
      const { tile } = event.defender;
      const { from = turn, fought = false } = open.get(tile) ?? {};
      const contest = { from, latest: turn, fought: fought || (event.type === "clash" && event.result !== "withdrew") };
      open.set(tile, contest);
      if (event.type !== "clash") continue;
      const wipedOut =
        unit.strength === 0 && !view.board.units.some((own) => own?.tile === tile && own.side === view.side);
      const last = news.events.findLast((other) => other.type === "clash" && other.defender?.tile === tile);
      if (event.result !== "held" || (wipedOut && event === last)) fall(tile, contest);
    }
    for (const [tile, contest] of open) if (heldByEnemy(truth, view.side, tile)) fall(tile, contest);
    return falls;
  }
}
