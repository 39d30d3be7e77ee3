/**
 * How far a seat's supply reaches. It flows out from its integrated cities, spending points on each tile, and a fixed
 * Depot that it reaches tops it up again. Run on a seat's own board, it gives the supply that the seat can expect.
 */
import type { Seat } from "../../../core/game.ts";
import { type Board, heldByFriend, sideOf } from "./board.ts";
import { isIntegrated } from "./economy.ts";
import type { Tile } from "./grid.ts";
import { SUPPLY_COST } from "./ground.ts";
import { isFixed } from "./pieces.ts";
import { RULES } from "./table.ts";

/** In a supply field, a tile that supply does not reach. */
export const UNSUPPLIED = -1;

/** While a field is being filled, a tile that the enemy has shut. No offer of supply can better it. */
const SHUT = 127;

/** Tiles waiting to pass supply on, by the points that they have. */
const waiting: Tile[][] = Array.from({ length: Math.max(RULES.supply.city, RULES.supply.depot) + 1 }, () => []);

/**
 * By tile, the supply points left on reaching it. `field` is reused if it is given. With `wanted`, it stops as soon as
 * it has reached all of those tiles, and tells only whether each of them is supplied.
 */
export function supplyField(
  board: Board,
  seat: Seat,
  field: Int8Array = new Int8Array(board.grid.size),
  wanted?: readonly Tile[],
): Int8Array {
  const side = sideOf(board, seat);
  field.fill(UNSUPPLIED);
  const shut = shutTiles(board, side);
  for (const tile of shut) field[tile] = SHUT;
  const isOpen = (tile: Tile): boolean => field[tile] !== SHUT && SUPPLY_COST[board.ground[tile]] > 0;
  for (const city of board.cities.values()) {
    if (city.owner === seat && isIntegrated(city) && board.grid.neighbours[city.tile].some(isOpen))
      offer(field, city.tile, RULES.supply.city);
  }
  let depots: Tile[] = [];
  for (const unit of board.units) if (unit?.owner === seat && isFixed(unit)) depots.push(unit.tile);
  for (let renewed = true; renewed; ) {
    if (spread(board, field, wanted)) break;
    const dry = depots.filter((tile) => field[tile] === UNSUPPLIED);
    for (const tile of depots) if (field[tile] !== UNSUPPLIED) offer(field, tile, RULES.supply.depot);
    renewed = dry.length < depots.length;
    depots = dry;
  }
  for (const tile of shut) field[tile] = UNSUPPLIED;
  return field;
}

/** Enemies' tiles, and their zones where no friend stands. Scouts and the helpless block nothing. */
function shutTiles(board: Board, side: number): Tile[] {
  const shut: Tile[] = [];
  for (const unit of board.units) {
    // One unit speaks for each stack, and a remembered contact stands in none.
    if (!unit || unit.side === side || board.first[unit.tile] !== unit.id || board.control[unit.tile] === 0) continue;
    shut.push(unit.tile);
    for (const tile of board.grid.neighbours[unit.tile]) if (!heldByFriend(board, side, tile)) shut.push(tile);
  }
  return shut;
}

function offer(field: Int8Array, tile: Tile, points: number): void {
  if (points <= field[tile]) return;
  field[tile] = points;
  waiting[points].push(tile);
}

/** Says whether it stopped early. */
function spread(board: Board, field: Int8Array, wanted: readonly Tile[] | undefined): boolean {
  let reached = 0;
  const { ground } = board;
  const { neighbours, edge, steps } = board.grid;
  for (let points = waiting.length - 1; points >= 0; points--) {
    while (wanted && reached < wanted.length && field[wanted[reached]] !== UNSUPPLIED) reached++;
    const tiles = waiting[points];
    if (reached === wanted?.length || points < RULES.supply.road) tiles.length = 0;
    for (let from = tiles.pop(); from !== undefined; from = tiles.pop()) {
      if (field[from] !== points) continue;
      const rim = edge[from] ? neighbours[from] : undefined;
      for (let i = rim ? rim.length - 1 : 7; i >= 0; i--) {
        const tile = rim ? rim[i] : from + steps[i];
        const cost = SUPPLY_COST[ground[tile]];
        if (cost > 0) offer(field, tile, points - cost);
      }
    }
  }
  return reached === wanted?.length;
}
