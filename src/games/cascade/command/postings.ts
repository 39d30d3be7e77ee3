/** Postings: fronts that draw on idle cities, by deficit round robin, and receive what those build. */
import { stackAt } from "../model/board.ts";
import { perMille } from "../model/clash.ts";
import type { Posting } from "../model/duty.ts";
import { buildRate, incomeOf } from "../model/economy.ts";
import type { Tile } from "../model/grid.ts";
import { RULES, UNITS, type UnitKind } from "../model/table.ts";
import { type Muster, musters, shortfall } from "../view/requisitions.ts";
import { type KnownUnit, ownCities, type View } from "../view/view.ts";
import { amendDuty, amendPlan, type Desk } from "./desk.ts";
import { needsMilitia } from "./garrisons.ts";
import { nearest } from "./places.ts";

export interface Requisitioned {
  readonly city: Tile;
  readonly kind: UnitKind;
  readonly posting: number;
}

/** What idle cities should start for the Postings. It starts no more than the seat's Works can keep going. */
export function requisition(desk: Desk): Requisitioned[] {
  const { view } = desk;
  if (view.plans.postings.length === 0) return [];
  const cities = ownCities(view);
  const idle = new Map(cities.filter(({ build, feeds }) => !build && feeds).map((city) => [city.tile, city]));
  let spare = cities.reduce(
    (works, city) => works + incomeOf(city).works - (city.build ? buildRate(city, view.opening.schedule) : 0),
    view.works,
  );
  const lines = musters(view);
  const postings = view.plans.postings.map((posting) => ({
    ...posting,
    recent: perMille(posting.recent, RULES.command.posting.fade),
  }));
  const started: Requisitioned[] = [];
  for (const city of idle.keys()) {
    const posting = garrisonedBy(view, city);
    if (posting === undefined || !needsMilitia(view, city)) continue;
    idle.delete(city);
    started.push({ city, kind: "militia", posting });
  }
  while (spare > 0 && idle.size > 0) {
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
    spare -= buildRate(city, view.opening.schedule);
    started.push({ city: city.tile, kind: want.kind, posting: posting.id });
  }
  view.plans = { ...view.plans, postings };
  return started;
}

/** Sends a new unit to the Posting that it was built for, if that still exists. A Militia that its city needs stays. */
export function deliverTo(desk: Desk, id: number, unit: KnownUnit, city: Tile): void {
  if (unit.type === UNITS.militia && needsMilitia(desk.view, city)) {
    amendDuty(desk, unit, { posture: { is: "garrison", city } });
    return;
  }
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

/** The Posting that has left a garrison in a city. */
function garrisonedBy({ board }: View, city: Tile): number | undefined {
  return stackAt(board, city).find(({ duty }) => duty.detached)?.duty.posting;
}
