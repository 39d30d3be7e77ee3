/** Judging a Task's condition and its End. Like everything that commands a unit, it reads the seat's knowledge and no more. */
import { heldByEnemy, heldByFriend, sideBit } from "../model/board.ts";
import { anyWithin, type Tile } from "../model/grid.ts";
import type { Action, Condition, End } from "../model/orders.ts";
import { RULES } from "../model/table.ts";
import { predict } from "../view/predictor.ts";
import { type KnownUnit, sightedEnemy, type View } from "../view/view.ts";

export function holds(view: View, unit: KnownUnit, action: Action, condition: Condition): boolean {
  const { board, side } = view;
  switch (condition.is) {
    case "held":
      return heldByEnemy(board, side, condition.tile);
    case "clear":
      return !heldByEnemy(board, side, condition.tile);
    case "friendly":
      return heldByFriend(board, side, condition.tile);
    case "threatened":
      return anyWithin(board.grid, board.holder, unit.tile, condition.within, ~sideBit(side));
    case "weak":
      return unit.strength < condition.below;
    case "unlikely":
    case "outmatched": {
      const aim = aimOf(view, action);
      const odds = aim === undefined ? undefined : predict(view, unit, aim)?.low;
      return odds !== undefined && (condition.is === "unlikely" ? odds.chance : odds.share) < condition.below;
    }
  }
}

/** Whether a Task has come to its End. */
export function hasEnded(view: View, unit: KnownUnit, action: Action, end: End): boolean {
  switch (end.is) {
    case "arrival":
      return unit.tile === aimOf(view, action) && (action.do !== "move" || action.via.length === 1);
    case "turn":
      return view.turn >= end.turn;
    case "contact":
      return holds(view, unit, action, { is: "threatened", within: RULES.sight.mutual });
    case "weak":
      return holds(view, unit, action, end);
    case "targetGone": {
      const aim = aimOf(view, action);
      return aim === undefined || !heldByEnemy(view.board, view.side, aim);
    }
  }
}

/** The tile that an action is now directed at; nothing if it has none, or its target is out of sight. */
export function aimOf(view: View, action: Action): Tile | undefined {
  switch (action.do) {
    case "move":
      return action.via[0];
    case "attackTile":
    case "bombardTile":
    case "barrage":
    case "strike":
      return action.tile;
    case "attackUnit":
    case "bombardUnit":
      return sightedEnemy(view, action.target)?.tile;
    case "stand":
    case "emplace":
      return undefined;
  }
}
