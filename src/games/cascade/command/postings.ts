/** Postings: fronts that draw on idle cities, by deficit round robin, and receive what those build. */
import { sideBit, stackAt } from "../model/board.ts";
import { perMille } from "../model/clash.ts";
import type { Posting } from "../model/duty.ts";
import { buildRate, garrisonNeeded, incomeOf } from "../model/economy.ts";
import { anyWithin, distance, type Tile } from "../model/grid.ts";
import { RULES, UNITS, type UnitKind } from "../model/table.ts";
import { type Muster, musters, shortfall } from "../view/requisitions.ts";
import { type KnownCity, type KnownUnit, ownCities, type View } from "../view/view.ts";
import { amendDuty, amendPlan, type Desk } from "./desk.ts";
import { nearest } from "./places.ts";

export interface Requisitioned {
  readonly city: Tile;
  readonly kind: UnitKind;
  readonly posting: number;
}

/** Notes who has reached a front, leaves garrisons in what it has taken, and moves on a front that is won. */
export function reviewPostings(desk: Desk, units: readonly KnownUnit[], prizes: readonly KnownCity[]): void {
  const { board, plans, side } = desk.view;
  const { radius, reaim } = RULES.command.posting;
  const away = (a: Tile, b: Tile): number => distance(board.grid, a, b);
  for (const { id, at, aim, advance } of plans.postings) {
    const posted = units.filter(({ duty }) => duty.posting === id);
    for (const unit of posted) {
      if (!unit.duty.present && away(unit.tile, aim) <= radius) amendDuty(desk, unit, { present: true });
      if (isWantedAsGarrison(desk.view, unit))
        amendDuty(desk, unit, { posting: undefined, present: undefined, posture: { is: "garrison", city: unit.tile } });
    }
    if (!advance || !posted.some(({ tile, type }) => type.line && away(tile, at) <= RULES.sight.mutual)) continue;
    const next = nearest(
      board.grid,
      at,
      prizes.map(({ tile }) => tile),
    );
    if (next === undefined || next === at || anyWithin(board.grid, board.control, at, RULES.sight.city, ~sideBit(side)))
      continue;
    amendPlan(desk, "postings", id, { at: next, aim: away(aim, next) > reaim ? next : aim });
  }
}

/** What idle cities should start for the Postings. It starts no more than the seat's Works can keep going. */
export function requisition(desk: Desk): Requisitioned[] {
  const { view } = desk;
  if (view.plans.postings.length === 0) return [];
  const cities = ownCities(view);
  const idle = new Map(cities.filter(({ build, feeds }) => !build && feeds).map((city) => [city.tile, city]));
  let spare = cities.reduce(
    (works, city) => works + incomeOf(city).works - (city.build ? buildRate(city) : 0),
    view.works,
  );
  const lines = musters(view);
  const postings = view.plans.postings.map((posting) => ({
    ...posting,
    recent: perMille(posting.recent, RULES.command.posting.fade),
  }));
  const started: Requisitioned[] = [];
  while (spare > 0) {
    const industry = Math.max(0, ...[...idle.values()].map((city) => city.industry));
    const claims = postings.flatMap((posting) => {
      const want = mostWanted(posting, Object.values(lines.get(posting.id) ?? {}), industry);
      return want ? [{ posting, want }] : [];
    });
    if (claims.length === 0) break;
    const { posting, want } = claims.reduce((best, claim) => (isOwedMore(claim.posting, best.posting) ? claim : best));
    const type = UNITS[want.kind];
    const able = [...idle.values()].filter((city) => city.industry >= type.industry);
    const city =
      idle.get(
        nearest(
          view.board.grid,
          posting.aim,
          able.map(({ tile }) => tile),
        ) ?? -1,
      ) ?? able[0];
    const weights = claims.reduce((sum, claim) => sum + claim.posting.weight, 0);
    for (const claim of claims) {
      const quantum = claim.posting === posting ? 0 : Math.floor((type.works * claim.posting.weight) / weights);
      claim.posting.deficit += quantum;
      posting.deficit -= quantum;
    }
    want.inProduction++;
    idle.delete(city.tile);
    spare -= buildRate(city);
    started.push({ city: city.tile, kind: want.kind, posting: posting.id });
  }
  view.plans = { ...view.plans, postings };
  return started;
}

/** Sends a new unit to the Posting that it was built for, if that still exists. */
export function deliverTo(desk: Desk, id: number, unit: KnownUnit): void {
  const posting = desk.view.plans.postings.find((plan) => plan.id === id);
  if (!posting) return;
  amendDuty(desk, unit, { posting: id });
  amendPlan(desk, "postings", id, { recent: posting.recent + 1000 });
}

/**
 * The kind that a Posting is most short of, among those that can be built. Recent deliveries count against its
 * shortfall, so that an enemy cannot starve the other fronts by bleeding this one.
 */
function mostWanted({ recent }: Posting, lines: readonly Muster[], industry: number): Muster | undefined {
  const short = lines.filter((line) => shortfall(line) > 0 && UNITS[line.kind].industry <= industry);
  const missing = short.reduce((sum, line) => sum + shortfall(line), 0);
  if (1000 * missing <= perMille(recent, RULES.command.posting.damping)) return undefined;
  const isShorter = (a: Muster, b: Muster): boolean =>
    (shortfall(a) * b.target - shortfall(b) * a.target || a.target - b.target) > 0;
  return short.reduce((best, line) => (isShorter(line, best) ? line : best));
}

function isOwedMore(a: Posting, b: Posting): boolean {
  return (a.deficit - b.deficit || a.weight - b.weight) > 0;
}

function isWantedAsGarrison({ board, seat }: View, unit: KnownUnit): boolean {
  const city = board.cities.get(unit.tile);
  if (city?.owner !== seat || unit.type.garrison === 0 || unit.type.armoured || unit.type.range > 0 || unit.order)
    return false;
  const garrison = stackAt(board, city.tile).filter(({ duty }) => duty.posture?.is === "garrison");
  return garrison.reduce((points, { type }) => points + type.garrison, 0) < garrisonNeeded(city);
}
