/** Bombers: the Flak that they fly through, and raids on Industry. */
import { drawFrom } from "../../../core/draw.ts";
import { sideBit, sideOf, stackAt, tilesHeld } from "../model/board.ts";
import { DRAWS, effective, flakLoss } from "../model/clash.ts";
import { isUnitKind } from "../model/economy.ts";
import type { Tile } from "../model/grid.ts";
import { ACTED, NO_BUILD } from "../model/pieces.ts";
import { RULES, UNITS } from "../model/table.ts";
import type { Party } from "../view/events.ts";
import { inSight } from "../view/view.ts";
import { partySeen, wound } from "./exchange.ts";
import { destroy } from "./forces.ts";
import { publish, publishCity } from "./glimpse.ts";
import type { Piece, Staff, World } from "./world.ts";

/** Every enemy Flak near the target fires on a Bomber, all at once, before it drops anything. Says whether it still flies. */
export function runFlak(world: World, bomber: Piece, target: Tile): boolean {
  const { board } = world;
  const guns = tilesHeld(board, target, RULES.flak.range, ~sideBit(bomber.side))
    .flatMap((tile) => stackAt(board, tile))
    .filter(({ type }) => type === UNITS.flak);
  for (const staff of world.staffs) tellOfFlak(staff, guns, bomber, target);
  for (const flak of guns) wound(bomber, flakLoss(flak, bomber.type));
  if (bomber.strength === 0) destroy(world, bomber, "losses");
  else publish(world, bomber);
  return bomber.strength > 0;
}

/** The fire of all the guns that a Bomber's side cannot see comes last and as one, so that they cannot be counted. */
function tellOfFlak(staff: Staff, guns: readonly Piece[], bomber: Piece, tile: Tile): void {
  const flying = staff.view.side === bomber.side;
  if (!flying && !inSight(staff.view, tile)) return;
  const { events } = staff.news;
  let left = bomber.strength;
  const hitBy = (firing: readonly Piece[]): Party | undefined => {
    const loss = Math.min(
      left,
      firing.reduce((sum, flak) => sum + flakLoss(flak, bomber.type), 0),
    );
    left -= loss;
    return flying ? partySeen(staff, bomber, loss) : undefined;
  };
  const unseen: Piece[] = [];
  for (const flak of guns) {
    const attacker = partySeen(staff, flak);
    if (attacker) events.push({ type: "flak", attacker, defender: hitBy([flak]), tile });
    else unseen.push(flak);
  }
  if (flying && unseen.length > 0) events.push({ type: "flak", defender: hitBy(unseen), tile });
}

/** A raid that gets through may wreck an Industry level, and with it the work in progress, as a capture does. */
export function raid(world: World, bomber: Piece, tile: Tile): void {
  const city = world.board.cities.get(tile);
  const hits = drawFrom(world.dice, world.turn, bomber.mark, "strike", DRAWS) < effective(RULES.bomber.strike, bomber);
  const wrecked = hits && !!city && city.industry > 1 && sideOf(world.board, city.owner) !== bomber.side;
  bomber.spent |= ACTED;
  if (wrecked) {
    city.industry--;
    const beyondIt = !!city.build && isUnitKind(city.build) && UNITS[city.build].industry > city.industry;
    Object.assign(city, beyondIt ? NO_BUILD : { progress: 0, price: 0, manpowerPaid: 0 });
  }
  for (const staff of world.staffs) {
    const sees = inSight(staff.view, tile);
    if (!sees && staff.view.side !== bomber.side) continue;
    staff.news.events.push({
      type: "strike",
      attacker: partySeen(staff, bomber),
      tile,
      wrecked: sees ? wrecked : undefined,
    });
  }
  publish(world, bomber);
  if (city) publishCity(world, city);
}
