/** Chances that a unit's Sanctions forbid. It halts for one only if somebody is there to decide. */
import { isHelpless } from "../model/board.ts";
import type { OpportunityCause } from "../model/duty.ts";
import type { Tile } from "../model/grid.ts";
import { RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { predict } from "../view/predictor.ts";
import { worthAt } from "../view/prospects.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { amendDuty, type Desk } from "./desk.ts";
import { nearest } from "./places.ts";
import type { Plan } from "./plan.ts";
import type { Within } from "./targets.ts";

interface Opportunity {
  readonly tile: Tile;
  readonly cause: OpportunityCause;
}

/** Raises the best chance in reach, once the Sanctions have allowed none. Gives the tile to attack, or a halt. */
export function weighOpportunity(
  desk: Desk,
  plan: Plan,
  unit: KnownUnit,
  { posture, posting }: Mandate,
  near: Within,
  moving: boolean,
): Tile | "halt" | undefined {
  const { view, news } = desk;
  if (near.stacks.length + near.cities.length === 0) return undefined;
  const found = opportunities(view, unit, near);
  if (found.length === 0) return undefined;
  const recent = (unit.duty.raised ?? []).filter(({ turn }) => view.turn - turn < RULES.command.opportunity.quietTurns);
  const fresh = found.find(({ cause }) => recent.every((raised) => raised.cause !== cause));
  const followsOn = posture?.is === "march" && (posture.followOn || (posting && !unit.duty.posture));
  const halts = fresh && plan.attended && moving && !unit.order && !followsOn;
  if (!halts && !unit.order && view.plans.opportunities === "take") {
    news.events.push({ type: "opportunity", unit: unit.id, ...found[0], result: "taken" });
    return found[0].tile;
  }
  if (!fresh) return undefined;
  amendDuty(desk, unit, { raised: [...recent, { cause: fresh.cause, turn: view.turn }] });
  news.events.push({ type: "opportunity", unit: unit.id, ...fresh, result: halts ? "halted" : "left" });
  return halts ? "halt" : undefined;
}

/** At most one for each cause, best first. */
function opportunities(view: View, unit: KnownUnit, { stacks, cities }: Within): Opportunity[] {
  const { valuable, valuableOdds, anyOdds } = RULES.command.opportunity;
  let rich: Tile | undefined;
  let easy: Tile | undefined;
  for (const tile of stacks) {
    const helpless = isHelpless(view.board, tile);
    const p = helpless ? 1000 : (predict(view, unit, tile)?.pLow ?? 0);
    if (p >= valuableOdds && (helpless || worthAt(view, unit, tile) >= valuable)) rich ??= tile;
    else if (p >= anyOdds) easy ??= tile;
  }
  const city = nearest(view.board.grid, unit.tile, cities);
  const found: Opportunity[] = [];
  if (city !== undefined) found.push({ tile: city, cause: "open city" });
  if (rich !== undefined) found.push({ tile: rich, cause: "valuable target" });
  if (easy !== undefined) found.push({ tile: easy, cause: "overwhelming odds" });
  return found;
}
