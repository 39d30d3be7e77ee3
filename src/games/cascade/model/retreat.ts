/** Where a stack goes when it breaks or withdraws. The formula is public, so a player can plan around it. */
import { type Board, foreignCity, heldByEnemy, heldByFriend, inEnemyZone } from "./board.ts";
import type { Tile } from "./grid.ts";
import { COVER, STEP_COST } from "./ground.ts";
import { isMobile, NEUTRAL, type Unit } from "./pieces.ts";
import { RULES } from "./table.ts";

/** A stack withdraws only if every unit in it is ready to. */
export function isReadyToWithdraw(unit: Unit): boolean {
  return unit.stance === "withdraw" && isMobile(unit);
}

/** Neighbouring tiles that the stack on a tile could fall back to. A neutral garrison never leaves its city. */
export function retreatTiles(board: Board, tile: Tile): Tile[] {
  const side = board.units[board.first[tile]]?.side ?? NEUTRAL;
  if (side === NEUTRAL) return [];
  return board.grid.neighbours[tile].filter((refuge) => canShelter(board, side, board.count[tile], refuge));
}

/**
 * The tile that it takes: the farthest from the attacker in a straight line, then the best cover, then the lowest.
 * With none, a broken stack is destroyed.
 */
export function retreatTile(board: Board, tile: Tile, from: Tile): Tile | undefined {
  const { x, y } = board.grid;
  let best: Tile | undefined;
  let bestScore = -1;
  for (const refuge of retreatTiles(board, tile)) {
    const [across, down] = [x[refuge] - x[from], y[refuge] - y[from]];
    const score = (across * across + down * down) * 1000 + COVER[board.ground[refuge]];
    if (score <= bestScore) continue;
    bestScore = score;
    best = refuge;
  }
  return best;
}

function canShelter(board: Board, side: number, units: number, tile: Tile): boolean {
  if (STEP_COST[board.ground[tile]] === 0 || heldByEnemy(board, side, tile)) return false;
  if (board.count[tile] + units > RULES.stack) return false;
  if (foreignCity(board, side, tile)) return false;
  return heldByFriend(board, side, tile) || !inEnemyZone(board, side, tile);
}
