/**
 * Holds a Scout at range 3–5 of the enemy's screens: near enough to be feared, and too far to be read. A unit that
 * avoids whatever it has not identified gives up its line, and a surveyor a whole region. One that is not fooled
 * still has a Scout watching its every move, which is why Blindfold keeps them out of Armour's reach.
 */
import type { Plan } from "../../ai/doctrine/plan.ts";
import { nearest } from "../../ai/staff/places.ts";
import { scout } from "../../ai/staff/scouting.ts";
import { sightRadius } from "../../model/board.ts";
import { distance } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { canAttack } from "../../model/table.ts";
import { REMEMBERED, sightedEnemy } from "../../view/view.ts";
import { attackersOf, columnsOf, dispatch, exposure, rivalsOf, spareScouts } from "./pickets.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** Each Scout, and the enemy that it stands off from. */
  watches: [scout: UnitId, mark: UnitId][];
}

const RANGE = { least: 3, most: 5 };
/** The attack that it will stand under: that of one Infantry, which a Scout can withdraw from. */
const BEARABLE = 500;
/** What it gives up to keep its mark in sight, and to be seen by it, as attack that it would stand under. */
const SEEING = 200;
const SEEN = 100;
const EXPLORERS = 3;

export const blindfold: Trick<Notes> = {
  name: "blindfold",
  skew: { tilesPerScout: 500 },
  notes: () => ({ watches: [] }),
  steps: [{ before: scout, run: loiter }],
  played: ({ watches }, { events }, view) =>
    watches.filter(([id, markId]) => {
      const [watcher, mark] = [view.board.units[id], sightedEnemy(view, markId)];
      if (!watcher || !mark || attackersOf(events, id).length > 0) return false;
      return isInRange(distance(view.board.grid, watcher.tile, mark.tile));
    }).length,
};

function loiter(plan: Plan, notes: Notes): void {
  const { board } = plan.view;
  const seen = rivalsOf(plan.view).flatMap(({ sight, tile }) => (sight === REMEMBERED ? [] : tile));
  notes.watches = [];
  for (const mark of columnsOf(plan, ({ type }) => canAttack(type))) {
    // Until it has Scouts to spare, exploring is worth more than following another explorer about.
    if (!mark.type.line && spareScouts(plan).length <= EXPLORERS) continue;
    const picket = dispatch(plan, `Stand off from ${mark.type.name}`, spareScouts(plan), (post, { unit }) => {
      const away = distance(board.grid, post, mark.tile);
      if (!isInRange(away) || nearest(plan, post, seen) < RANGE.least || exposure(plan, post) > BEARABLE)
        return undefined;
      const sees = away <= sightRadius(board, { ...unit, tile: post });
      const shows = away <= sightRadius(board, mark);
      return (
        SEEING * Number(sees) + SEEN * Number(shows) - exposure(plan, post) - distance(board.grid, post, unit.tile)
      );
    });
    if (picket) notes.watches.push([picket.unit, mark.id]);
  }
}

function isInRange(tiles: number): boolean {
  return tiles >= RANGE.least && tiles <= RANGE.most;
}
