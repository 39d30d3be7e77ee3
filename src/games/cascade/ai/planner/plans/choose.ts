/**
 * Choosing plans: the one with the best rate takes its units, again and again, and whoever is left joins the effort
 * that can use them most. The first choice is drawn among those that are nearly as good as the best.
 */

import { UNREACHABLE } from "../../../../../kit/distance-field.ts";
import { mix } from "../../../../../kit/mixing.ts";
import { perMille } from "../../../model/clash.ts";
import { distance } from "../../../model/grid.ts";
import { fieldTo } from "../../staff/atlas.ts";
import { best } from "../../staff/best.ts";
import { counted, type Soldier } from "../../staff/desk.ts";
import { enlist, freeSoldiers, marchTime, TURN } from "../../staff/duty.ts";
import { bandOf, type Council, count } from "../council.ts";
import { bestOffer, type Candidate, candidatesFor, isSameTarget, type Offer, oddsOf } from "./muster.ts";
import type { Plan, Proposal, Weighed } from "./plan.ts";
import { drawRoute, stage } from "./stage.ts";

interface Bid {
  readonly proposal: Proposal;
  readonly candidates: readonly Candidate[];
  offer: Offer | undefined;
  plan?: Plan;
  /** The force that it has been given. */
  force: number;
  /** Why it was turned down, if it was not for want of units. */
  snag?: string;
}

const MOST_PLANS = 30;
/** Tiles within which the force that is sent to one place helps to hold a city. */
const COVERS = 7;
const MOST_AWARDS = 3 * MOST_PLANS;
/** The share of its mobile force, per mille, that may be on side objectives. */
const SIDE_SHARE = 250;

export function choosePlans(council: Council, proposals: readonly Proposal[]): void {
  const free = freeSoldiers(council);
  const lapsed = council.memory.resolve.commitments.some(
    ({ tile }) =>
      council.view.board.cities.has(tile) &&
      council.memory.intentions.pressing.includes(tile) &&
      !proposals.some((one) => isSameTarget(council, one, tile)),
  );
  if (lapsed) council.replanning ??= "a plan is done, or is no longer possible";
  const bids = proposals
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_PLANS)
    .map((proposal): Bid => {
      const candidates = proposal.barred ? [] : candidatesFor(council, proposal, free);
      return { proposal, candidates, offer: bestOffer(council, proposal, candidates), force: 0, snag: proposal.barred };
    });
  count(council, "plansWeighed", bids.length);
  const first = new Map(bids.map((bid) => [bid, bid.offer]));
  award(council, bids, free);
  reinforce(council, bids, free);
  for (const plan of council.plans) stage(council, plan);
  council.weighed.push(...bids.map((bid) => verdictOn(bid, first.get(bid))));
}

function award(council: Council, bids: readonly Bid[], free: readonly Soldier[]): void {
  const { view, draw, weights, skills } = council;
  const meritOf = ({ offer }: Bid): number => offer?.merit ?? 0;
  const mobile = free.reduce((sum, { force }) => sum + force, 0);
  let spare = perMille(mobile, SIDE_SHARE);
  const apart = (a: Bid, b: Bid): number => distance(view.board.grid, a.proposal.tile, b.proposal.tile);
  let floor = 0;
  for (let round = 0; round < MOST_AWARDS; round++) {
    const open = bids.filter(({ offer, snag }) => offer && !snag);
    const band = round === 0 ? bandOf(council) : 0;
    const bid = band > 0 ? mix(open, meritOf, band, draw, [view.turn, view.seat, "plan"]) : best(open, meritOf);
    if (!bid?.offer) return;
    const { proposal, offer } = bid;
    floor ||= skills.concentration ? perMille(Math.min(offer.merit, weights.usualMerit), weights.diversion) : 0;
    if (offer.merit < floor && proposal.kind !== "feint") bid.snag = "not worth weakening the main effort";
    else if (proposal.side && skills.sideObjectives && offer.force > spare && (bid.plan || offer.group.length > 1)) {
      bid.offer = bestOffer(council, proposal, bid.candidates, bid.force, spare);
      if (bid.offer) continue;
      bid.snag = "too much would be on side objectives";
    } else if (!bid.plan && council.plans.some(({ tile, aim }) => tile === proposal.tile && aim === proposal.aim))
      bid.snag = "another plan has the place";
    if (bid.snag) continue;
    if (proposal.side) spare -= offer.force;
    const plan = bid.plan ?? adopt(council, bid, offer.merit);
    for (const soldier of offer.group) enlist(soldier, plan, "grouped");
    bid.force += offer.force;
    const covered = open.filter(
      (other) => other !== bid && other.proposal.aim === "hold" && apart(other, bid) < COVERS,
    );
    for (const other of covered) other.force += Math.floor((offer.force * (COVERS - apart(other, bid))) / COVERS);
    for (const other of open)
      if (covered.includes(other) || other.offer?.group.some(({ role }) => role !== "free"))
        other.offer = bestOffer(council, other.proposal, other.candidates, other.force);
  }
}

/** Spare units go to a contested plan that has its group, or gather before a city that is too strong as yet. */
function reinforce(council: Council, bids: readonly Bid[], free: readonly Soldier[]): void {
  const { weights, atlas, skills } = council;
  const mobile = free.reduce((sum, { force }) => sum + force, 0);
  const efforts = bids
    .filter(
      ({ proposal, plan }) => proposal.aim !== "errand" && !proposal.barred && (plan || isLasting(council, proposal)),
    )
    .map((bid) => {
      const { value, need, opposition, tile } = bid.proposal;
      const use = !bid.plan
        ? weights.gathering
        : weights.overkill + perMille(weights.reinforcement, oddsOf(opposition, weights.armourWorth));
      const hope = bid.plan ? value : perMille(value, oddsOf(mobile >> 1, need));
      const pull = perMille(
        Math.floor((100_000 * (hope + 1)) / (need + weights.outlay)),
        skills.concentration ? use : 1000,
      );
      return { bid, pull, tile, field: fieldTo(atlas, tile) };
    });
  for (const soldier of free) {
    if (soldier.role !== "free") continue;
    const effort = best(efforts, (each) => {
      const time = marchTime(council, soldier, each);
      if (time === UNREACHABLE || time > TURN * (council.deadline - council.view.turn + 2)) return undefined;
      const score = Math.floor(each.pull / (time + weights.patience));
      return isSameTarget(council, each.bid.proposal, soldier.lastDuty) ? perMille(score, weights.persistence) : score;
    });
    if (effort) enlist(soldier, effort.bid.plan ?? adopt(council, effort.bid, 0), "grouped");
  }
}

function isLasting({ view }: Council, { aim, tile }: Proposal): boolean {
  return aim === "take" && view.board.cities.has(tile);
}

function adopt(council: Council, bid: Bid, merit: number): Plan {
  const { view, memory, atlas, deadline } = council;
  const { proposal, offer } = bid;
  const { tile, name, aim, value, opposition, need } = proposal;
  const earlier = memory.resolve.commitments.find((kept) => isSameTarget(council, proposal, kept.tile));
  const via = earlier ? earlier.via : drawRoute(council, tile, offer?.group[0]);
  const [by, field, since] = [proposal.by ?? deadline, fieldTo(atlas, tile), earlier?.since ?? view.turn];
  bid.plan = {
    tile,
    name,
    aim,
    by,
    value,
    opposition,
    need,
    field,
    group: [],
    pressing: false,
    proposal,
    merit,
    since,
    via,
  };
  council.plans.push(bid.plan);
  if (aim !== "hold") council.objectives.push(bid.plan);
  return bid.plan;
}

function verdictOn({ proposal, plan, candidates, snag }: Bid, first: Offer | undefined): Weighed {
  const { kind, name, tile, need } = proposal;
  const from = [...new Set((plan?.group ?? first?.group ?? []).map(({ unit }) => unit.tile))].slice(0, 6);
  const told = { kind, name, at: tile, from, score: plan?.merit || (first?.merit ?? 0) };
  if (plan) {
    const doing = plan.pressing ? "going in" : plan.aim === "take" ? "gathering" : "standing by";
    return {
      ...told,
      verdict: "chosen",
      reason: `${doing} with ${counted(plan.group.length)}, since turn ${plan.since}`,
    };
  }
  if (first) return { ...told, verdict: "rejected", reason: snag ?? "its units have better work" };
  const force = candidates.reduce((sum, { soldier }) => sum + soldier.force, 0);
  return {
    ...told,
    verdict: "blocked",
    reason: snag ?? (force === 0 ? "nobody can get there in time" : `a force of ${force} is too small against ${need}`),
  };
}
