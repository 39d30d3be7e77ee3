/** Bombers raid a rival's Industry, or else bombard for the army, and keep away from known Flak. With no target they move up. */
import { sideBit, sideOf, stackAt, tilesHeld } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { Order } from "../../model/orders.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { inRange, isAirfield } from "../../view/unit-faults.ts";
import { type KnownUnit, ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { command, type Desk, ofKind } from "./desk.ts";
import { scoreOf } from "./guns.ts";
import { nearest } from "./places.ts";

export function flyBombers(desk: Desk): void {
  const { view, weights, survey } = desk;
  for (const soldier of ofKind(desk, "bomber")) {
    const { unit } = soldier;
    const safe = survey.hostile[unit.tile] <= survey.friendly[unit.tile];
    const mission = safe && unit.strength >= weights.restBelow ? missionOf(desk, unit) : undefined;
    const base = mission ? unit.tile : baseFor(desk, unit);
    command(desk, soldier, base, mission ?? (base === unit.tile ? null : { do: "move", via: [base] }));
    if (mission?.do !== "strike") continue;
    desk.thoughts.push({
      goal: `Raid ${view.board.cities.get(mission.tile)?.name}`,
      verdict: "chosen",
      at: mission.tile,
    });
  }
}

function missionOf(desk: Desk, bomber: KnownUnit): Order | undefined {
  const { view, memory } = desk;
  const { board, side } = view;
  const flak = board.units.flatMap((unit) => (unit?.type === UNITS.flak && unit.side !== side ? unit.tile : []));
  const isOpen = (tile: Tile): boolean => inRange(view, bomber, tile) && nearest(desk, tile, flak) > RULES.flak.range;
  const works = best([...board.cities.values()], ({ tile, owner, industry }) => {
    if (owner === NEUTRAL || sideOf(board, owner) === side || industry <= 1 || !isOpen(tile)) return undefined;
    // What it last saw of a city is soon out of date under the bombs.
    return view.turn - memory.seen[tile] <= desk.weights.raidTurns ? industry : undefined;
  });
  if (works) return { do: "strike", tile: works.tile };
  const stacks = tilesHeld(board, bomber.tile, bomber.type.range, ~sideBit(side)).filter(isOpen);
  const tile = best(stacks, (tile) => scoreOf(desk, tile, 1));
  return tile === undefined ? undefined : { do: "bombardUnit", target: stackAt(board, tile)[0].id };
}

/** The safe city with room that is nearest to the enemy. It stays put if it is already well within range. */
function baseFor(desk: Desk, bomber: KnownUnit): Tile {
  const { view, survey, crowd } = desk;
  const base = best(ownCities(view), ({ tile }) => {
    const here = tile === bomber.tile;
    if (!here && (!isAirfield(view, bomber, tile) || crowd[tile] >= RULES.stack - 1)) return undefined;
    const away = Math.max(bomber.type.range >> 1, nearest(desk, tile, survey.dangers));
    return -survey.hostile[tile] - 100 * away - distance(view.board.grid, tile, bomber.tile);
  });
  return base?.tile ?? bomber.tile;
}
