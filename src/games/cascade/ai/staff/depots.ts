/** Supply for an offensive. A Depot is raised when a group's objective lies at or past the end of supply, and fixed short of it. */
import { distance, type Tile } from "../../model/grid.ts";
import { CITY, hasRoad } from "../../model/ground.ts";
import { isFixed } from "../../model/pieces.ts";
import { UNSUPPLIED } from "../../model/supply.ts";
import { RULES } from "../../model/table.ts";
import { ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { turnsLeft } from "./clock.ts";
import { convoy } from "./convoy.ts";
import { command, type Desk, type Objective, ofKind } from "./desk.ts";
import { nearest } from "./places.ts";
import { commission, isIdle } from "./purse.ts";

/** A Depot must add at least this many points, and stand at least this far from another. */
const LEAST_GAIN = 4;
const APART = 3;

export function sendDepots(desk: Desk): void {
  const taken = fixedDepots(desk);
  for (const soldier of ofKind(desk, "depot")) {
    const { unit } = soldier;
    if (isFixed(unit)) continue;
    const site = siteFor(desk, taken, unit.tile);
    if (site !== undefined) taken.push(site);
    if (site === unit.tile) command(desk, soldier, site, { do: "emplace" });
    else convoy(desk, soldier, site ?? unit.tile, { is: "march", to: site ?? unit.tile });
    if (site !== undefined) desk.thoughts.push({ goal: "Fix a Depot", verdict: "chosen", at: site });
  }
}

/** One is on its way at a time for each `depotIncome` of its Works. */
export function raiseDepot(desk: Desk): void {
  const { view, purse, weights, survey } = desk;
  const fixed = fixedDepots(desk);
  const coming = purse.have.depot - fixed.length;
  if (coming > Math.floor(purse.income / weights.depotIncome) || turnsLeft(desk) < weights.depotTurns) return;
  const bound = ofKind(desk, "depot").flatMap(({ posture }) => (posture?.is === "march" ? posture.to : []));
  const site = siteFor(desk, [...fixed, ...bound]);
  if (site === undefined) return;
  const city = best(ownCities(view), (city) =>
    isIdle(desk, city) && survey.onArmour[city.tile] === 0 ? -distance(view.board.grid, city.tile, site) : undefined,
  );
  if (city) commission(desk, city, "depot", "the front is at the end of supply");
}

function fixedDepots({ soldiers }: Desk): Tile[] {
  return soldiers.filter(({ unit }) => isFixed(unit)).map(({ unit }) => unit.tile);
}

/** The safe, supplied road or city that is nearest to the hungriest objective that has one. */
function siteFor(desk: Desk, taken: readonly Tile[], from?: Tile): Tile | undefined {
  const { view, survey, weights } = desk;
  const { grid, ground, cities } = view.board;
  const hungry = desk.objectives
    .filter(({ tile, aim }) => aim !== "errand" && survey.lines[tile] < weights.supplyMargin)
    .map((objective) => ({ objective, force: forceFor(desk, objective) }))
    .filter(({ force }) => force >= weights.depotForce)
    .sort((a, b) => b.force - a.force);
  if (hungry.length === 0) return undefined;
  const sites: Tile[] = [];
  for (let tile = 0; tile < grid.size; tile++) {
    const left = survey.lines[tile];
    if (left === UNSUPPLIED || left > RULES.supply.depot - LEAST_GAIN || survey.onArmour[tile] > 0) continue;
    const fit = ground[tile] === CITY ? cities.get(tile)?.owner === view.seat : hasRoad(ground[tile]);
    if (fit && nearest(desk, tile, taken) >= APART) sites.push(tile);
  }
  for (const { objective } of hungry) {
    const site = best(sites, (tile) => {
      if (distance(grid, tile, objective.tile) > RULES.supply.depot) return undefined;
      const walk = from === undefined ? 0 : distance(grid, from, tile) + (tile === from ? 0 : 2);
      const shelter = ground[tile] === CITY ? weights.depotInCity : 0;
      return shelter - objective.field.from(tile) - walk - (survey.hostile[tile] >> 5);
    });
    if (site !== undefined) return site;
  }
  return undefined;
}

/** The force that was sent there last turn, if it has a rival to fight. */
function forceFor({ soldiers, view }: Desk, { tile, opposition }: Objective): number {
  if (opposition === 0 && view.board.cities.get(tile)?.owner === view.seat) return 0;
  return soldiers.reduce((sum, { lastDuty, worth }) => sum + (lastDuty === tile ? worth : 0), 0);
}
