/** Moving Cadre and Depots, which die if an enemy so much as enters their tile. */

import type { Posture } from "../../model/duty.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { lacksEscort } from "../../model/movement.ts";
import { fieldTo } from "./atlas.ts";
import { best } from "./best.ts";
import { freeSoldiers } from "./duty.ts";
import { command, delegate, type Plan, type Soldier } from "./plan.ts";
import { flood } from "./reach.ts";

/** Tiles from which a unit is called to be an Escort. */
const CALLED = 2;

/**
 * Out of the enemy's reach it is left to its Posture, with an Escort if a rival has been seen about. Within reach it is
 * moved by hand, to where a friend or a city shelters it.
 */
export function convoy(plan: Plan, soldier: Soldier, goal: Tile, posture: Posture): void {
  const { view, survey, weights } = plan;
  const { board } = view;
  const { unit } = soldier;
  const isHome = (tile: Tile): boolean => board.cities.get(tile)?.owner === view.seat;
  if (unit.tile === goal && isHome(goal)) {
    delegate(plan, soldier, posture.is === "march" ? null : posture, { risk: "bold" });
    return;
  }
  const tiles = flood(board, unit, survey.going, plan.crowd).filter(
    (tile) => tile === unit.tile || (!lacksEscort(board, unit, tile) && (isHome(tile) || !board.cities.has(tile))),
  );
  const stalked = survey.prowlers.some((tile) => distance(board.grid, tile, unit.tile) <= weights.escortRadius);
  const threatened = tiles.some((tile) => survey.onArmour[tile] > 0);
  if (!threatened && (!stalked || escort(plan, soldier))) {
    delegate(plan, soldier, unit.tile === goal ? null : posture, { risk: "bold" });
    return;
  }
  const field = fieldTo(plan.atlas, goal);
  const post =
    best(tiles, (tile) => {
      const sheltered = board.control[tile] !== 0 && isHome(tile);
      const peril = survey.onArmour[tile] + survey.hostile[tile];
      return (sheltered ? weights.shelter - (peril >> 3) : -peril) - field.from(tile);
    }) ?? unit.tile;
  command(plan, soldier, post, post === unit.tile ? null : { do: "move", via: [post] });
}

/** Says whether one was found. Armour has better things to do. */
function escort(plan: Plan, charge: Soldier): boolean {
  const { grid } = plan.view.board;
  const guard = best(freeSoldiers(plan), ({ unit, worth }) => {
    const away = distance(grid, unit.tile, charge.unit.tile);
    const able = away <= CALLED && unit.type.range === 0 && !unit.type.armoured;
    return able && unit.type.move >= charge.unit.type.move ? -100 * away - worth : undefined;
  });
  if (guard) delegate(plan, guard, { is: "escort", unit: charge.unit.id }, { risk: "bold" });
  return guard !== undefined;
}
