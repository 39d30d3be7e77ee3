/** Moving Cadre and Depots, which die if an enemy so much as enters their tile. */

import type { Posture } from "../../model/duty.ts";
import { isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { lacksEscort } from "../../model/movement.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { fieldTo } from "./atlas.ts";
import { best } from "./best.ts";
import { command, type Desk, delegate, type Soldier, unordered } from "./desk.ts";
import { nearest } from "./places.ts";
import { flood } from "./reach.ts";

/** Tiles from which a unit is called to be an Escort. */
const CALLED = 3;
/** No Reflex is to take it from its Escort, or out of its city. */
const STEADY = { risk: "bold" } as const;

/**
 * Far from the enemy it is left to its Posture, and its guard to Escort. Nearer, the two are moved by hand so that they
 * end each turn on one tile, and with no guard it stays in a city if it can.
 */
export function convoy(desk: Desk, soldier: Soldier, goal: Tile, posture: Posture): void {
  const { unit } = soldier;
  if (unit.tile === goal && isHome(desk, goal)) {
    delegate(desk, soldier, posture.is === "march" ? null : posture, STEADY);
    return;
  }
  const stalked = nearest(desk, unit.tile, desk.survey.prowlers) <= desk.weights.escortRadius;
  const guard = escortFor(desk, soldier, stalked);
  const follow: Posture = { is: "escort", unit: unit.id };
  if (!stalked) {
    delegate(desk, soldier, unit.tile === goal ? null : posture, STEADY);
    if (guard) delegate(desk, guard, follow, STEADY);
    return;
  }
  const guarded = guard ? [...flood(desk.view.board, guard.unit, desk.survey.going, desk.crowd)] : [];
  const post = safestStep(desk, soldier, goal, guarded);
  command(desk, soldier, post, post === unit.tile ? null : { do: "move", via: [post] });
  if (!guard || (isHome(desk, post) && post === unit.tile)) return;
  if (!guarded.includes(post)) delegate(desk, guard, follow, STEADY);
  else {
    command(desk, guard, post, post === guard.unit.tile ? null : { do: "move", via: [post] });
    Object.assign(guard, { posture: follow, sanctions: STEADY });
  }
}

function safestStep(desk: Desk, { unit }: Soldier, goal: Tile, guarded: readonly Tile[]): Tile {
  const { view, survey, weights, crowd } = desk;
  const { board } = view;
  const field = fieldTo(desk.atlas, goal);
  const step = best(flood(board, unit, survey.going, crowd), (tile) => {
    const home = isHome(desk, tile);
    if (tile !== unit.tile && (lacksEscort(board, unit, tile) || (!home && board.cities.has(tile)))) return undefined;
    const sheltered = home || (guarded.includes(tile) && crowd[tile] < RULES.stack - 1);
    const peril = survey.onArmour[tile] >> (home ? 4 : 0);
    return (sheltered ? weights.shelter : 0) - peril - weights.convoyPace * field.from(tile);
  });
  return step ?? unit.tile;
}

function isHome({ view }: Desk, tile: Tile): boolean {
  return view.board.cities.get(tile)?.owner === view.seat;
}

/** The Militia of a quiet, integrated city goes along in any case, others only if it is `stalked`, and Armour never. */
function escortFor(desk: Desk, charge: Soldier, stalked: boolean): Soldier | undefined {
  const { grid, cities } = desk.view.board;
  return best(unordered(desk), ({ unit, worth, role }) => {
    const { type, tile } = unit;
    const away = distance(grid, tile, charge.unit.tile);
    if (away > Math.min(CALLED, 2 * type.move) || !type.line || type.range > 0 || type.armoured) return undefined;
    if (type.move < charge.unit.type.move) return undefined;
    const city = cities.get(tile);
    const quiet = !!city && isIntegrated(city) && desk.survey.hostile[tile] === 0;
    const free = type === UNITS.militia ? role === "free" || quiet : role === "free" && stalked;
    return free ? -100 * Math.max(1, away) - worth : undefined;
  });
}
