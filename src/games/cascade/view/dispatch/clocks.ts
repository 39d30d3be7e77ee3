/** The public clocks, as matters for the Dispatch. */
import { sideOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { standingOf } from "../../model/pieces.ts";
import type { View } from "../view.ts";
import type { Matter } from "./matter.ts";

/** Only those who would lose by a Verdict vote on it. */
export function verdictOffer(view: View): Matter[] {
  const side = view.gazette.verdict;
  return side === null || side === view.side ? [] : [{ tile: seatOfPower(view, side), units: [], side }];
}

export function rivalVigils(view: View): Matter[] {
  const length = view.opening.schedule.dominion?.vigil ?? 0;
  return view.scores.flatMap(({ vigil }, side) =>
    side === view.side || vigil === 0
      ? []
      : { tile: seatOfPower(view, side), units: [], side, due: view.turn + length - vigil - 1 },
  );
}

/** An Alarm for Dominion alone adds nothing to the news of a Vigil. */
export function rivalAlarms(view: View): Matter[] {
  return view.gazette.alarms
    .filter(({ side, tracks }) => side !== view.side && (view.scores[side].vigil === 0 || `${tracks}` !== "dominion"))
    .map(({ side, sites }) => ({ tile: sites[0] ?? seatOfPower(view, side), units: [], side }));
}

export function warrants({ gazette }: View): Matter[] {
  return gazette.warrants.map(({ site, closes }) => ({ tile: site, units: [], due: closes }));
}

export function nextTally({ gazette }: View): Matter[] {
  return gazette.tallies.slice(0, 1).flatMap(({ turn, lit }) => lit.map((tile) => ({ tile, units: [], due: turn })));
}

/** The side's city with the most Standing, as far as is known; failing that, anybody's. */
function seatOfPower({ board }: View, side: number): Tile {
  const cities = [...board.cities.values()].sort((a, b) => standingOf(b) - standingOf(a));
  return (cities.find(({ owner }) => sideOf(board, owner) === side) ?? cities[0]).tile;
}
