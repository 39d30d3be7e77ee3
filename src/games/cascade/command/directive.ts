/** What a unit with standing orders does when it acts: a Reflex before its Task, and its Task before its Posture. */
import type { Reflex } from "../model/duty.ts";
import type { Tile } from "../model/grid.ts";
import type { Action } from "../model/orders.ts";
import { isMobile, type Stance } from "../model/pieces.ts";
import { UNITS } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { dreaded, heedOf } from "./caution.ts";
import type { Heed } from "./course.ts";
import { depotGoal } from "./depots.ts";
import { amendDuty, type Desk, leaveGroup } from "./desk.ts";
import { endPosture } from "./endings.ts";
import { directFire } from "./fires.ts";
import { weighOpportunity } from "./opportunities.ts";
import type { Plan } from "./plan.ts";
import { goalOf } from "./postures.ts";
import { type Flinch, reflexOf } from "./reflexes.ts";
import { chooseBombardment, chooseCity, chooseTarget, type Within, withinReach } from "./targets.ts";

export interface Directive {
  /** None to stay where it is. */
  readonly action?: Action;
  /** The Stance that it ends in, and the one that it ends in instead if it has moved. */
  readonly stance?: Stance;
  readonly moved?: Stance;
  /** Given with a move. */
  readonly heed?: Heed;
  /** It has halted for an Opportunity, and keeps its movement for next turn. */
  readonly banks?: boolean;
}

const REFLEX_STANCE: Readonly<Record<Reflex, Stance>> = {
  withdraw: "withdraw",
  "take cover": "entrench",
  regroup: "hold",
};

/** Nothing if the unit should carry out its Task, or fire the salvo that is due. */
export function direct(desk: Desk, plan: Plan, unit: KnownUnit, mandate: Mandate): Directive | undefined {
  const { view } = desk;
  const flinch = reflexOf(view, plan, unit, mandate);
  noteReflex(desk, unit, flinch?.reflex);
  if (flinch) return react(view, plan, unit, mandate, flinch);
  if (unit.duty.salvo || (unit.order && unit.order.do !== "move")) return undefined;
  const near = withinReach(view, plan, unit, mandate);
  const target = chooseCity(view, unit, mandate, near) ?? chooseTarget(view, unit, mandate, near.stacks);
  if (!unit.order)
    return target === undefined ? follow(desk, plan, unit, mandate, near) : attack(view, mandate, target);
  if (target === undefined) weighOpportunity(desk, plan, unit, mandate, near, true);
  return undefined;
}

/** A Stance that was set by hand is left alone, since nothing would restore it. */
function react(view: View, plan: Plan, unit: KnownUnit, mandate: Mandate, { reflex, to }: Flinch): Directive {
  const stance = mandate.posture && !unit.order ? REFLEX_STANCE[reflex] : undefined;
  if (to === unit.tile) return { stance };
  const threats = reflex === "regroup" ? dreaded(view, plan, unit, mandate) : [];
  return { action: { do: "move", via: [to] }, stance, heed: heedOf(view, unit, true, threats) };
}

/** Only a March or a Reserve follows up, except into a city: the other Postures have ground of their own to keep. */
function attack({ board }: View, { posture }: Mandate, tile: Tile): Directive {
  const tied = posture?.is === "garrison" || posture?.is === "escort";
  const intoCity = board.cities.has(tile) && (!tied || board.count[tile] === 0);
  const followsUp = posture?.is === "march" || posture?.is === "reserve" || intoCity;
  return {
    action: followsUp ? { do: "attackTile", tile } : { do: "attackUnit", target: board.first[tile] },
    stance: posture && "hold",
    moved: posture?.is === "screen" ? "advance" : undefined,
  };
}

function follow(desk: Desk, plan: Plan, unit: KnownUnit, mandate: Mandate, near: Within): Directive {
  const { view } = desk;
  const { posture, sanctions, posting } = mandate;
  if (!isMobile(unit) && unit.duty.posture?.is === "march" && unit.duty.posture.to !== unit.tile) {
    endPosture(desk, unit, "no route");
    return {};
  }
  const place = isMobile(unit) ? goalOf(view, plan, unit, mandate) : unit.tile;
  if (place === undefined) {
    endPosture(desk, unit, "target lost");
    return {};
  }
  const supplies = posting && !unit.duty.posture && unit.type === UNITS.depot && isMobile(unit);
  const goal = supplies ? depotGoal(view, plan, unit, place) : place;
  if (goal === "emplace") {
    leaveGroup(desk, unit);
    return { action: { do: "emplace" } };
  }
  const moving = goal !== unit.tile;
  const fire = unit.type.range > 0 ? openFire(desk, unit, mandate, moving) : undefined;
  if (fire) return fire;
  const chance = weighOpportunity(desk, plan, unit, mandate, near, moving);
  if (chance !== undefined) return chance === "halt" ? { banks: true } : attack(view, mandate, chance);
  if (!posture) return {};

  const shy = sanctions.engagement === "never";
  const stance = shy ? "withdraw" : posture.is === "garrison" || posture.is === "reserve" ? "entrench" : "hold";
  if (!moving) return { stance };
  const bound = posture.is === "garrison" || posture.is === "escort" || (posture.is === "march" && !posting);
  const heed = heedOf(view, unit, bound || sanctions.engagement === "always", dreaded(view, plan, unit, mandate));
  const moved = shy ? stance : posture.is === "screen" ? "advance" : "hold";
  return { action: { do: "move", via: [goal] }, stance, moved, heed };
}

function openFire(desk: Desk, gun: KnownUnit, { sanctions }: Mandate, moving: boolean): Directive | undefined {
  if (gun.type !== UNITS.rockets) {
    const tile = chooseBombardment(desk.view, gun, sanctions, moving);
    return tile === undefined ? undefined : { action: { do: "bombardTile", tile } };
  }
  const aim = sanctions.engagement === "never" ? undefined : directFire(desk, gun, sanctions);
  return aim === undefined ? undefined : { action: aim === "waiting" ? undefined : { do: "barrage", tile: aim } };
}

function noteReflex(desk: Desk, unit: KnownUnit, reflex: Reflex | undefined): void {
  if (reflex === unit.duty.reflex) return;
  amendDuty(desk, unit, { reflex, salvo: reflex ? undefined : unit.duty.salvo });
  if (reflex) desk.news.events.push({ type: "reflex", unit: unit.id, tile: unit.tile, reflex });
}
