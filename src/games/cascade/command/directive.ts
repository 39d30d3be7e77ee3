/** What a unit with standing orders does when it acts: a Reflex before its Task, and its Task before its Posture. */
import { heldByEnemy } from "../model/board.ts";
import type { Reflex } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { stride } from "../model/movement.ts";
import type { Action } from "../model/orders.ts";
import { isMobile, type Stance } from "../model/pieces.ts";
import { supplyField, UNSUPPLIED } from "../model/supply.ts";
import { RULES, UNITS } from "../model/table.ts";
import type { Setback } from "../view/events.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { amendDuty, type Desk, setRoute } from "./desk.ts";
import { directFire } from "./fires.ts";
import { berth, nearest } from "./places.ts";
import type { Plan } from "./plan.ts";
import { goalOf } from "./postures.ts";
import { reflexOf } from "./reflexes.ts";
import { chooseBombardment, chooseTarget, findOpportunity, type Within, withinReach } from "./targets.ts";

export interface Directive {
  /** None to stay where it is. */
  readonly action?: Action;
  readonly stance?: Stance;
  /** It stops short of an enemy's zone, instead of in it. */
  readonly wary?: boolean;
  /** It has halted for an Opportunity, and keeps its movement for next turn. */
  readonly banks?: boolean;
}

/** Nothing if the unit should carry out its Task, or fire the salvo that is due. */
export function direct(desk: Desk, plan: Plan, unit: KnownUnit, mandate: Mandate): Directive | undefined {
  const flinch = reflexOf(desk.view, plan, unit, mandate);
  noteReflex(desk, unit, flinch?.reflex);
  if (flinch) {
    const stance = flinch.reflex === "withdraw" ? "withdraw" : flinch.reflex === "take cover" ? "entrench" : "hold";
    return { action: moveTo(unit, flinch.to), stance };
  }
  if (unit.duty.salvo) return undefined;
  const near = withinReach(desk.view, plan, unit, mandate);
  if (unit.order) {
    if (unit.order.do === "move") weighOpportunity(desk, plan, unit, mandate, near, false);
    return undefined;
  }
  return engage(desk, unit, mandate, near) ?? follow(desk, plan, unit, mandate, near);
}

/** Ends a Posture that cannot be carried out, and says why. A unit whose group gave the Posture leaves the group. */
export function endPosture(desk: Desk, unit: KnownUnit, setback: Setback): void {
  const left = unit.duty.posture
    ? { posture: undefined }
    : { formation: undefined, role: undefined, posting: undefined, present: undefined };
  amendDuty(desk, unit, left);
  setRoute(desk, unit);
  desk.news.events.push({ type: "failed", unit: unit.id, tile: unit.tile, setback });
}

/** Moves a unit that has finished its own March on to whatever was to follow. */
export function noteArrival(desk: Desk, unit: KnownUnit): void {
  const { posture } = unit.duty;
  const { board, side } = desk.view;
  if (posture?.is !== "march" || unit.order || distance(board.grid, unit.tile, posture.to) > RULES.command.cohesion)
    return;
  if (heldByEnemy(board, side, posture.to) || berth(desk.view, unit, posture.to) !== unit.tile) return;
  amendDuty(desk, unit, { posture: posture.followOn });
  desk.news.events.push({ type: "finished", unit: unit.id, tile: unit.tile });
}

function engage(desk: Desk, unit: KnownUnit, mandate: Mandate, near: Within): Directive | undefined {
  const { view } = desk;
  const { engagement, seize } = mandate.sanctions;
  if (unit.type === UNITS.rockets) {
    const aim = engagement === "never" ? undefined : directFire(desk, unit, mandate.sanctions);
    return aim === undefined ? undefined : { action: aim === "waiting" ? undefined : { do: "barrage", tile: aim } };
  }
  if (unit.type.range > 0) {
    const tile = engagement === "favourable" || engagement === "always" ? chooseBombardment(view, unit) : undefined;
    return tile === undefined ? undefined : { action: { do: "bombardTile", tile } };
  }
  const city = seize === "never" ? undefined : nearest(view.board.grid, unit.tile, near.cities);
  const tile = city ?? chooseTarget(view, unit, mandate, near.stacks);
  return tile === undefined ? undefined : attack(view, mandate, tile);
}

/** Only a March or a Reserve follows up, except into a city: the other Postures have ground of their own to keep. */
function attack({ board }: View, { posture }: Mandate, tile: Tile): Directive {
  const tied = posture?.is === "garrison" || posture?.is === "escort";
  const followsUp = posture?.is === "march" || posture?.is === "reserve" || (board.cities.has(tile) && !tied);
  return {
    action: followsUp ? { do: "attackTile", tile } : { do: "attackUnit", target: board.first[tile] },
    stance: posture && "hold",
  };
}

function follow(desk: Desk, plan: Plan, unit: KnownUnit, mandate: Mandate, near: Within): Directive {
  const { view } = desk;
  const { posture, sanctions, posting } = mandate;
  const goal = isMobile(unit) ? goalOf(view, plan, unit, mandate) : unit.tile;
  if (goal === undefined) {
    endPosture(desk, unit, "target lost");
    return {};
  }
  if (
    posting &&
    unit.type === UNITS.depot &&
    isMobile(unit) &&
    (goal === unit.tile || isAtEndOfSupply(view, plan, unit))
  )
    return { action: { do: "emplace" } };
  const moving = goal !== unit.tile;
  const chance = weighOpportunity(desk, plan, unit, mandate, near, moving);
  if (chance) return chance;
  if (!posture) return {};
  const digs = !moving && (posture.is === "garrison" || posture.is === "reserve");
  const stance =
    sanctions.engagement === "never"
      ? "withdraw"
      : digs
        ? "entrench"
        : moving && posture.is === "screen"
          ? "advance"
          : "hold";
  const presses =
    posture.is === "garrison" ||
    posture.is === "escort" ||
    (posture.is === "march" && !posting) ||
    sanctions.engagement === "always";
  return { action: moveTo(unit, goal), stance, wary: !presses };
}

/** Raises a chance that the Sanctions forbid. A unit on the move halts for it only if somebody is there to decide. */
function weighOpportunity(
  desk: Desk,
  plan: Plan,
  unit: KnownUnit,
  mandate: Mandate,
  near: Within,
  moving: boolean,
): Directive | undefined {
  const { view } = desk;
  const found = findOpportunity(view, unit, near);
  if (!found) return undefined;
  const { posture } = mandate;
  const recent = (unit.duty.raised ?? []).filter(({ turn }) => view.turn - turn < RULES.command.opportunity.quietTurns);
  const takes = !plan.attended && !unit.order && view.plans.opportunities === "take";
  if (!takes && recent.some(({ cause }) => cause === found.cause)) return undefined;
  const halts = plan.attended && moving && !(posture?.is === "march" && posture.followOn);
  if (!takes) amendDuty(desk, unit, { raised: [...recent, { cause: found.cause, turn: view.turn }] });
  desk.news.events.push({
    type: "opportunity",
    unit: unit.id,
    ...found,
    result: takes ? "taken" : halts ? "halted" : "left",
  });
  return takes ? attack(view, mandate, found.tile) : halts ? { banks: true } : undefined;
}

/** A Posting's Depot stops at the last place where supply still reaches it. */
function isAtEndOfSupply(view: View, plan: Plan, depot: KnownUnit): boolean {
  plan.supply ??= supplyField(view.board, view.seat);
  const { supply } = plan;
  const ahead = depot.route.slice(0, stride(view.board, depot, depot.route).steps);
  return supply[depot.tile] !== UNSUPPLIED && ahead.some((tile) => supply[tile] === UNSUPPLIED);
}

function noteReflex(desk: Desk, unit: KnownUnit, reflex: Reflex | undefined): void {
  if (reflex === unit.duty.reflex) return;
  amendDuty(desk, unit, { reflex, salvo: reflex ? undefined : unit.duty.salvo });
  if (reflex) desk.news.events.push({ type: "reflex", unit: unit.id, tile: unit.tile, reflex });
}

function moveTo(unit: KnownUnit, tile: Tile): Action | undefined {
  return tile === unit.tile ? undefined : { do: "move", via: [tile] };
}
