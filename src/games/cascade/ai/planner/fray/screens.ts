/** Guns fight at a distance and die at close quarters, so each stack of them that the enemy could come at keeps a screen. */

import { distance, type Tile, tilesWithin } from "../../../model/grid.ts";
import { allowance } from "../../../model/movement.ts";
import { RULES } from "../../../model/table.ts";
import { fieldTo } from "../../staff/atlas.ts";
import { best } from "../../staff/best.ts";
import type { Soldier } from "../../staff/desk.ts";
import { goTo } from "../../staff/footing.ts";

import type { Council } from "../council.ts";
import type { OwnFighter } from "./field.ts";

/** Posts the screens, before anybody is found for an attack, and says who they are. */
export function postScreens(council: Council, fighters: readonly OwnFighter[]): OwnFighter[] {
  const { grid } = council.view.board;
  const guns = fighters.filter(({ unit }) => unit.type.range > 0 && isStalked(council, unit.tile));
  const screens: OwnFighter[] = [];
  for (const tile of new Set(guns.map(({ unit }) => unit.tile))) {
    if (council.posted[tile] || council.view.board.cities.has(tile)) continue;
    const screen = best(fighters, ({ unit, soldier }) => {
      const away = distance(grid, unit.tile, tile);
      if (away > unit.type.move || !isSpare(soldier) || (away > 0 && council.crowd[tile] >= RULES.stack))
        return undefined;
      return away <= 1 || fieldTo(council.atlas, tile).from(unit.tile) <= allowance(unit) ? -away : undefined;
    });
    if (!screen) continue;
    goTo(council, screen.soldier, tile);
    screens.push(screen);
  }
  return screens;
}

/** Whether a gun on a tile would be alone with an enemy that has had a turn to come nearer. An attacker is no screen. */
export function isUnscreened(council: Council, tile: Tile): boolean {
  const stays = ({ unit, order }: Soldier): boolean =>
    unit.type.range === 0 && (!order || order.do === "move" || order.do === "stand");
  return !council.posted[tile]?.some(stays) && isStalked(council, tile);
}

function isStalked(council: Council, tile: Tile): boolean {
  const { view, survey } = council;
  if (!council.stalked) {
    const stalked = new Uint8Array(view.board.grid.size);
    for (const { unit } of survey.foes) {
      const radius = unit.type.range === 0 ? 2 * unit.type.move : 0;
      if (stalked[unit.tile] > radius) continue;
      for (const near of tilesWithin(view.board.grid, unit.tile, radius)) stalked[near] ||= 1;
      stalked[unit.tile] = radius + 1;
    }
    council.stalked = stalked;
  }
  return council.stalked[tile] > 0 || survey.onArmour[tile] > 0;
}

function isSpare({ unit, post, role }: Soldier): boolean {
  return post === undefined && unit.type.range === 0 && !unit.type.armoured && (role === "grouped" || role === "free");
}
