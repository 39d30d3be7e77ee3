/** What the written rules tell every seat: the scores, an Alarm's sites, and Tallies and Warrants once they are due. */
import type { Tile } from "../../model/grid.ts";
import type { City } from "../../model/pieces.ts";
import type { Track } from "../../model/victory.ts";
import type { World } from "../../rules/world.ts";
import type { Chronicle } from "./chronicle.ts";
import { differ } from "./differ.ts";

const TALLY = { every: 12, ahead: 24 };
const WARRANT = { every: 15, ahead: 5 };

/** The tiles that Alarms show to a side: the cities that count towards a Track that a rival has nearly won. */
export function alarmedTiles({ board, gazette, scores }: World, side: number): Tile[] {
  return gazette.alarms.flatMap(({ side: leader, tracks }) => {
    const counts = ({ tile, landmark }: City, track: Track): boolean =>
      track === "dominion" ||
      (track === "ascendancy" && landmark) ||
      (track === "greatWork" && tile === scores[leader].site);
    const held = leader === side ? [] : [...board.cities.values()].filter(({ owner }) => board.sides[owner] === leader);
    return held.filter((city) => tracks.some((track) => counts(city, track))).map(({ tile }) => tile);
  });
}

/** The sites of the Warrants that count in the turn to be played. */
export function openWarrants({ gazette, turn }: World): Tile[] {
  return gazette.warrants.filter(({ opens }) => opens <= turn).map(({ site }) => site);
}

/** Whether the twins differ in something that was published after their latest turn, in which `warrants` were open. */
export function isPublished(
  worlds: readonly World[],
  twins: readonly Chronicle[],
  side: number,
  warrants: readonly Tile[],
): boolean {
  return (
    differ(worlds, standings) ||
    differ(worlds, (world) => alarmedTiles(world, side)) ||
    warrants.some((site) => differ(twins, (twin) => claimants(twin, site))) ||
    drawnApart(worlds)
  );
}

function standings({ board, scores, out }: World): unknown {
  const ruins = [...board.cities.values()].filter(({ size }) => size === "ruins").length;
  const figures = scores.map(({ standing, ascendancy, sunk, site, resiteFrom }) => [
    standing,
    ascendancy,
    sunk,
    site,
    resiteFrom,
  ]);
  return [figures, ruins, out];
}

function claimants({ trails }: Chronicle, site: Tile): unknown {
  const there = [...trails.values()].filter(({ unit, tiles }) => unit.type.line && tiles.at(-1) === site);
  return there.map(({ unit, after }) => [unit.owner, !after]);
}

/** Whether a Tally or Warrant has just been drawn from other dice, or a Warrant on ground that is not in both twins. */
function drawnApart(worlds: readonly World[]): boolean {
  const [{ turn, schedule }] = worlds;
  const isDue = ({ every, ahead }: typeof TALLY): boolean =>
    (turn + ahead) % every === 0 && turn + ahead <= schedule.horizon;
  const warrant = !!schedule.warrants && isDue(WARRANT);
  if (differ(worlds, ({ dice }) => dice)) return warrant || (!!schedule.ascendancy && isDue(TALLY));
  const sites = warrant ? worlds.flatMap(({ gazette }) => gazette.warrants.at(-1)?.site ?? []) : [];
  return sites.some((site) => differ(worlds, ({ board }) => board.ground[site]));
}
