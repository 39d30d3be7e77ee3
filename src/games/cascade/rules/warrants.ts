/** Warrants: public side objectives, sited midway between rivals so that each is a race. */
import { drawFrom } from "../../../core/draw.ts";
import { sideOf, stackAt } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { CITY, hasRoad, STEP_COST } from "../model/ground.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { Warrant } from "../model/victory.ts";
import { announce, type World } from "./world.ts";

const LOTS = 1 << 20;

/** Counts the turn just played toward each open Warrant, and pays for any that is earned. */
export function serveWarrants(world: World): void {
  if (world.gazette.warrants.length === 0) return;
  const { hold, works, manpower } = RULES.warrant;
  const warrants = world.gazette.warrants.flatMap((warrant): Warrant[] => {
    if (world.turn < warrant.opens) return [warrant];
    const unit = stackAt(world.board, warrant.site).find(({ type, owner }) => type.line && owner !== NEUTRAL);
    if (!unit) return [{ ...warrant, holder: null, held: 0 }];
    const held = unit.side === warrant.holder ? warrant.held + 1 : 1;
    if (held < hold) return [{ ...warrant, holder: unit.side, held }];
    const { view } = world.staffs[unit.owner];
    view.works += works;
    view.manpower += manpower;
    announce(world, { type: "warrant", site: warrant.site, seat: unit.owner });
    return [];
  });
  world.gazette = { ...world.gazette, warrants };
}

/** The Warrants that stand when a turn is ordered. */
export function postWarrants(world: World, turn: number): Warrant[] {
  const { every, ahead, open, hold } = RULES.warrant;
  const warrants = world.gazette.warrants.filter(({ closes }) => closes >= turn);
  const opens = turn + ahead;
  const site = opens % every === 0 && opens + hold <= world.schedule.horizon ? siteFor(world, opens) : undefined;
  return site === undefined
    ? warrants
    : [...warrants, { site, opens, closes: opens + open - 1, holder: null, held: 0 }];
}

/**
 * A road, or failing that any open ground, as near to one side's capital as to another's. Each tile draws its own
 * lot, so the site says nothing of the ground elsewhere, as a place in a list of them would.
 */
function siteFor({ board, dice }: World, opens: number): Tile | undefined {
  const { grid, ground } = board;
  const capitals = [...board.cities.values()].flatMap(({ tile, capital }) =>
    capital === null ? [] : [{ tile, side: sideOf(board, capital) }],
  );
  const isMidway = (tile: Tile): boolean => {
    const ranked = capitals
      .map(({ tile: at, side }) => ({ side, away: distance(grid, tile, at) }))
      .sort((a, b) => a.away - b.away);
    const rival = ranked.find(({ side }) => side !== ranked[0].side);
    return !rival || rival.away - ranked[0].away <= 1;
  };
  const tiles = [...ground.keys()].filter((tile) => ground[tile] !== CITY && STEP_COST[ground[tile]] > 0);
  const roads = tiles.filter((tile) => hasRoad(ground[tile]) && isMidway(tile));
  const sites = roads.length > 0 ? roads : tiles.filter(isMidway);
  const lots = sites.map((tile) => drawFrom(dice, opens, tile, "warrant", LOTS));
  return sites.at(lots.indexOf(Math.min(...lots)));
}
