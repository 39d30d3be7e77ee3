/** What the enemy on a front might order. Each hypothesis is a named policy, and aims only at what that seat can see. */
import { sideOf } from "../../../model/board.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { CITY } from "../../../model/ground.ts";
import { reach } from "../../../model/movement.ts";
import type { Order, Orders, UnitOrders } from "../../../model/orders.ts";
import { isMobile, NEUTRAL, type Stance, type Unit } from "../../../model/pieces.ts";
import type { World } from "../../../rules/world.ts";
import { sightedEnemy } from "../../../view/view.ts";
import { best } from "../../staff/best.ts";
import { quarryIn } from "../fray/compile.ts";
import type { Field } from "../fray/field.ts";
import { strikesOf } from "./sandbox.ts";

/** Likeliest first. */
export const HYPOTHESES = ["hold", "attack", "race", "withdraw"] as const;
export type Hypothesis = (typeof HYPOTHESES)[number];

/** The strength below which a unit is taken to leave the fight, whatever the rest do. */
const WORN = 60;
/** How an enemy that is set on attacking counts its own wounds, per mille. */
const RECKLESS = 600;

/** Every rival's orders, by seat. `contested` is the tile that a race is for. */
export function enemyOrders(
  field: Field,
  world: World,
  hypothesis: Hypothesis,
  contested: Tile,
): (Orders | undefined)[] {
  const { side } = field.council.view;
  const { board } = world;
  const ours = board.units.filter(
    (unit): unit is NonNullable<typeof unit> => unit?.side === side && !unit.type.helpless,
  );
  const undefended = (city: Tile): boolean => field.council.view.board.control[city] === 0;
  const given = new Map<Unit, Order>();
  if (hypothesis === "hold" || hypothesis === "attack")
    for (const rival of new Set(board.sides))
      if (rival !== side) addStrikes(field, world, rival, hypothesis === "attack" ? RECKLESS : 1000, given);
  return board.sides.map((theirs, seat) => {
    if (theirs === side) return undefined;
    const units: UnitOrders[] = [];
    for (const unit of board.units) {
      if (unit?.owner !== seat || !unit.type.line) continue;
      const id = world.staffs[seat].ids[unit.id];
      const order = given.get(unit) ?? otherwise(world, unit, hypothesis, ours, contested, undefended);
      const stance: Stance = hypothesis === "withdraw" && board.ground[unit.tile] !== CITY ? "withdraw" : "entrench";
      units.push({ unit: id, order, stance });
    }
    return { units };
  });
}

/** A side's best attacks, as orders. */
export function addStrikes(field: Field, world: World, side: number, aversion: number, given: Map<Unit, Order>): void {
  for (const { opening, parts } of strikesOf(field, world, side, aversion, true)) {
    for (const { fighter, attacks, post } of parts) {
      const { view, ids } = world.staffs[fighter.unit.owner];
      const target = ids[quarryIn(opening)] ?? 0;
      if (!attacks) given.set(fighter.unit, { do: "move", via: [post] });
      else if (opening.prize > 0) given.set(fighter.unit, { do: "attackTile", tile: opening.tile });
      else if (sightedEnemy(view, target)) given.set(fighter.unit, { do: "attackUnit", target });
    }
  }
}

function otherwise(
  { board }: World,
  unit: Unit,
  hypothesis: Hypothesis,
  ours: readonly Unit[],
  contested: Tile,
  undefended: (city: Tile) => boolean,
): Order | null {
  const { grid } = board;
  const garrison = board.ground[unit.tile] === CITY && board.first[unit.tile] === unit.id;
  const foe = best(ours, ({ tile }) => -distance(grid, tile, unit.tile));
  if (garrison || !foe || !isMobile(unit)) return null;
  const moveTo = (tile: Tile | undefined): Order | null =>
    tile === undefined || tile === unit.tile ? null : { do: "move", via: [tile] };
  if (hypothesis === "withdraw" || unit.strength < WORN)
    return moveTo(best([...reach(board, unit).keys()], (tile) => distance(grid, tile, foe.tile)));
  if (unit.type.range > 0)
    return unit.type.support > 0 && distance(grid, foe.tile, unit.tile) <= unit.type.range
      ? { do: "bombardTile", tile: foe.tile }
      : null;
  const open = [...board.cities.values()].find(
    ({ tile, owner }) =>
      undefended(tile) &&
      owner !== NEUTRAL &&
      sideOf(board, owner) !== unit.side &&
      board.control[tile] === 0 &&
      distance(grid, tile, unit.tile) <= unit.type.move,
  );
  if (open) return { do: "attackTile", tile: open.tile };
  if (hypothesis === "race") return moveTo(contested);
  return hypothesis === "attack" && distance(grid, foe.tile, unit.tile) > 1 ? moveTo(foe.tile) : null;
}
