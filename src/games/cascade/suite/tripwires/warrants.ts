/** Whether an agent goes only for Warrants that it can win, and with no more than it can spare. */
import { distance, type Tile } from "../../model/grid.ts";
import { worthOf } from "../../model/pieces.ts";
import { ownUnits, type View } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** Tiles within which a unit that is outside a city is at a Warrant. */
const AT = 2;

const WITH_WARRANTS = { setup: (seed: string) => ({ seed }) };

interface Contest {
  /** Whether it had a unit there while the Warrant was open, and whether it was paid. */
  entered: boolean;
  claimed: boolean;
  /** The greatest share of its mobile force that was there, beyond the one unit that a claim takes. */
  drawn: number;
}

export const warrantsClaimed: CascadeTripwire = {
  measure: "share of the Warrants that it contested and claimed",
  of: "Warrants contested",
  limit: { least: 0.65 },
  stage: WITH_WARRANTS,
  read: reading((turns) => [...contests(turns)].flatMap(({ entered, claimed }) => (entered ? Number(claimed) : []))),
};

export const reserveDrawn: CascadeTripwire = {
  measure: "share of its mobile force that a Warrant drew, beyond one unit",
  of: "Warrants",
  limit: { most: 0.25 },
  stage: WITH_WARRANTS,
  read: reading((turns) => [...contests(turns)].map(({ drawn }) => drawn)),
};

/** One for each Warrant that was claimed or lapsed before the game ended. */
function* contests(turns: Iterable<Turn>): Generator<Contest> {
  const standing = new Map<number, Contest>();
  for (const { view, update } of turns) {
    for (const { site, opens } of view.gazette.warrants) {
      const contest = standing.get(opens) ?? { entered: false, claimed: false, drawn: 0 };
      standing.set(opens, contest);
      const { there, all } = forceAt(view, site);
      const spare = there.reduce((sum, worth) => sum + worth, 0) - Math.max(0, ...there);
      contest.drawn = Math.max(contest.drawn, spare / Math.max(1, all));
      contest.claimed = update.events.some(
        (event) => event.type === "warrant" && event.site === site && event.seat === view.seat,
      );
      contest.entered ||= contest.claimed || (opens <= view.turn && there.length > 0);
      if (!update.gazette.warrants.some((warrant) => warrant.opens === opens)) yield contest;
    }
  }
}

/** The worth of each of its mobile units at a site, and of them all together. */
function forceAt(view: View, site: Tile): { there: number[]; all: number } {
  const { grid, cities } = view.board;
  const mobile = ownUnits(view).filter(({ type }) => type.line && type.move > 1);
  return {
    there: mobile.filter(({ tile }) => !cities.has(tile) && distance(grid, tile, site) <= AT).map(worthOf),
    all: mobile.reduce((sum, unit) => sum + worthOf(unit), 0),
  };
}
