/** An imagined front as either side would fight on it. Here everything is known, because everything was made up. */
import { sideOf } from "../../../model/board.ts";
import { perMille } from "../../../model/clash.ts";
import { CITY } from "../../../model/ground.ts";
import { NEUTRAL } from "../../../model/pieces.ts";
import type { World } from "../../../rules/world.ts";
import { priceAt } from "../cities.ts";
import { type Field, worthOf } from "../fray/field.ts";
import { type Arena, type Fighter, findOpenings } from "../fray/openings.ts";
import { bodyOf } from "../fray/run.ts";
import { chooseStrikes, type Strike } from "../fray/strikes.ts";

/** The attacks that a side would make on the board as it stands. A lone garrison stays in its city. */
export function strikesOf(
  { council, prices }: Field,
  { board, turn }: World,
  side: number,
  aversion = 1000,
  closes = false,
): Strike[] {
  const { weights } = council;
  const arena: Arena = {
    board,
    turn,
    bodyOf: (unit) => bodyOf(unit.type, unit, worthOf(council, unit)),
    prize: (tile) => (sideOf(board, board.cities.get(tile)?.owner ?? NEUTRAL) === side ? 0 : priceAt(council, tile)),
    stays: ({ works }) => (works > 0 ? weights.settled : weights.elusive),
    seesTraps: true,
  };
  const fighters: Fighter[] = [];
  for (const unit of board.units) {
    if (!unit?.type.line || unit.side !== side) continue;
    const body = arena.bodyOf(unit);
    const rooted = board.ground[unit.tile] === CITY && board.count[unit.tile] === 1;
    const sally = perMille(body.worth, weights.sallyCost);
    fighters.push({ unit, body, rooted, cost: (post) => (post === unit.tile ? 0 : sally) });
  }
  const terms = { prices: { ...prices, aversion }, bar: weights.bar, exposure: 1000, closers: closes ? fighters : [] };
  return chooseStrikes(arena, findOpenings(arena, fighters), terms);
}
