/** The buttons under each item of the Dispatch. */
import type { Orders } from "../../model/orders.ts";
import type { Matter } from "../../view/dispatch/matter.ts";
import type { Cause, Item } from "../../view/dispatch.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk } from "./desk.ts";
import { openFronts, retake, suggestFronts } from "./fronts.ts";
import { freshGroup } from "./groups.ts";
import {
  answerCalls,
  approveAlways,
  employCities,
  fallBack,
  integrate,
  pacify,
  putToUse,
  reinforce,
  seize,
} from "./remedies.ts";

export interface Answer {
  readonly label: string;
  /** What it does, in full. */
  readonly meaning: string;
  run(): void;
}

/** For a matter that is answered by itself. */
export function answersToOne(desk: Desk, cause: Cause, matter: Matter): Answer[] {
  const view = desk.foreseen.value;
  const giving = answering(desk);
  switch (cause) {
    case "call":
      return [
        giving("Approve", "Fire two salvos, if no friend has come too near", answerCalls(matter.units, "approve")),
        giving("Deny", "Leave this target alone for a few turns", answerCalls(matter.units, "deny")),
      ].flat();
    case "opportunity":
      return giving("Take", "Attack it now, and then go back to standing orders", seize([matter]));
    case "lostCity":
      return giving(
        "Retake",
        "Turn a nearby front on it, or open one there",
        retake(view, desk.view.value, freeId(desk), matter.tile),
      );
    default:
      return [];
  }
}

/** For the item as a whole. An answer that nobody could carry out is not offered. */
export function answersToAll(desk: Desk, { cause, matters }: Item): Answer[] {
  const view = desk.foreseen.value;
  const giving = answering(desk);
  const units = matters.flatMap((matter) => matter.units);
  const several = matters.length > 1;
  const posted = view.plans.postings.length > 0;
  const select: Answer = {
    label: "Select",
    meaning: "Give the orders yourself",
    run: () => desk.takeUp(...units),
  };
  const victory: Answer = {
    label: "Tracks",
    meaning: "See how every side stands",
    run: () => (desk.tab.value = "victory"),
  };
  switch (cause) {
    case "verdict":
      return giving("Accept", "Vote to end the game. Doing nothing is a vote to play on", { verdict: true });
    case "vigil":
    case "alarm":
      return [victory];
    case "call":
      return [
        several ? giving("Approve all", "Approve each of these calls", answerCalls(units, "approve")) : [],
        giving("Always approve", "These Rockets, and those in every group, stop asking", approveAlways(view, units)),
      ].flat();
    case "threat":
      return giving("Reinforce", "Send the nearest units to garrison it", reinforce(view, matters));
    case "unrest":
      return giving("Send garrisons", "Send the nearest units that can be spared", pacify(view, matters));
    case "opportunity":
      return [
        several ? giving("Take all", "Attack each of them now", seize(matters)) : [],
        view.plans.opportunities === "leave"
          ? giving("Always take", "Take these, and from now on any that a unit does not halt for", {
              ...seize(matters),
              opportunities: "take",
            })
          : [],
      ].flat();
    case "cutOff":
      return [...giving("Fall back", "March to the nearest ground that is in supply", fallBack(view, units)), select];
    case "failed":
    case "idleUnit": {
      const rest = posted ? "join the nearest front" : "wait in reserve and fight what comes near";
      const meaning = `Scouts survey, Cadres and Militia go where they are needed, and the rest ${rest}`;
      return [
        ...giving("Put to use", meaning, putToUse(view, units)),
        ...(cause === "idleUnit" ? deploy(desk, units) : []),
        select,
      ];
    }
    case "relieved":
      return giving("Send back", "They take up their groups' orders again", {
        units: units.map(({ id }) => ({ unit: id, posture: null })),
      });
    case "idleCity":
      return [
        ...(posted
          ? giving("Build for the fronts", "Raise every Posting's Requisition", employCities(view, matters))
          : giving("Build Infantry", "Build Infantry until told otherwise", employCities(view, matters))),
        { label: "Choose", meaning: "Choose the builds yourself", run: () => desk.openCity(matters[0].tile) },
      ];
    case "unintegrated": {
      const orders = integrate(view, matters);
      return giving(
        orders.units ? "Send Cadres" : "Build a Cadre",
        "A Cadre integrates the city that it stands in",
        orders,
      );
    }
    default:
      return [];
  }
}

function deploy(desk: Desk, units: readonly KnownUnit[]): Answer[] {
  const view = desk.foreseen.value;
  const fronts = suggestFronts(view, units);
  if (fronts.length === 0)
    return [{ label: "Open a front", meaning: "Pick a place for them to take", run: () => desk.askFront(units) }];
  const meaning = "Share them among fronts at the nearest cities to be taken";
  return answering(desk)(`Open ${fronts.length} fronts`, meaning, openFronts(view, freeId(desk), fronts));
}

function freeId(desk: Desk): number {
  return freshGroup([desk.view.value, desk.foreseen.value], "posting").id;
}

function answering(desk: Desk): (label: string, meaning: string, orders: Orders) => Answer[] {
  return (label, meaning, orders) =>
    Object.values(orders).some((part) => part === true || part.length > 0)
      ? [{ label, meaning, run: () => desk.give(orders) }]
      : [];
}
