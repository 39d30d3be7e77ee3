/**
 * Takes the last retreat tile. A stack that breaks with nowhere to go is destroyed whole, however strong it is, so
 * Gravedigger would rather ring a stack than drive it back. `doctrine` sends one unit round at most, and only to an
 * attack that it would make anyway. This closes the ring first, with up to three, and attacks with whoever is left.
 */
import { exitsPast, type Part, type Target, weigh } from "../../ai/doctrine/assault.ts";
import { findOpenings, marchTo, mayClose, type Opening } from "../../ai/doctrine/openings.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { hasRoom, launch, type Strike, strike } from "../../ai/doctrine/strike.ts";
import { best } from "../../ai/staff/best.ts";
import type { Soldier } from "../../ai/staff/desk.ts";
import { flood } from "../../ai/staff/reach.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The stacks that it set out to bury this turn. */
  graves: Tile[];
}

const MOST_CLOSERS = 3;
const MOST_ATTACKERS = 6;
/** The least chance, per mille, of destroying a stack for which a ring is worth forming. */
const WORTH_DIGGING = 400;
/** The cost that it will bear to close one more way out. */
const EXIT_VALUE = 40;

export const gravedigger: Trick<Notes> = {
  name: "gravedigger",
  notes: () => ({ graves: [] }),
  steps: [{ before: strike, run: bury }],
  played: ({ graves }, { events }) =>
    graves.filter((grave) =>
      events.some((event) => event.type === "destroyed" && event.fate === "no retreat" && event.tile === grave),
    ).length,
};

/** The richest grave first. Each takes its diggers from the rest. */
function bury(plan: Plan, notes: Notes): void {
  const { board } = plan.view;
  // A way out on which an enemy stands cannot be closed.
  let open = findOpenings(plan).filter(
    ({ target }) => target.stack[0].owner !== NEUTRAL && target.exits.every((exit) => board.count[exit] === 0),
  );
  notes.graves = [];
  for (;;) {
    const burials = open.flatMap((opening) => {
      const burial = bestBurial(plan, opening);
      return burial ? { opening, burial } : [];
    });
    const next = best(burials, ({ burial }) => burial.value);
    if (!next) return;
    launch(plan, next.opening.target, next.burial);
    notes.graves.push(next.opening.target.tile);
    open = burials.flatMap(({ opening }) => (opening === next.opening ? [] : opening));
  }
}

/** Each attacker is tried as the one that must be kept back to strike, since the fastest are also the best closers. */
function bestBurial(plan: Plan, { target, attackers, helpers }: Opening): Strike | undefined {
  const free = attackers.filter(({ soldier }) => soldier.post === undefined);
  const ready = helpers.filter((helper) => !helper.order);
  const marches = plan.soldiers
    .filter((soldier) => mayClose(plan, soldier, target))
    .flatMap(marchesRound(plan, target));
  const tries: Strike[] = [];
  for (const spade of free.slice(0, MOST_ATTACKERS)) {
    const parts = ringFor(plan, target, spade, marches);
    if (!parts) continue;
    tries.push({ ...weigh(plan, target, parts, ready), parts: [...parts] });
    for (const part of free) {
      if (parts.length === MOST_CLOSERS + MOST_ATTACKERS) break;
      if (takesPart(part.soldier, parts) || !hasRoom(plan, part, parts)) continue;
      parts.push(part);
      tries.push({ ...weigh(plan, target, parts, ready), parts: [...parts] });
    }
  }
  return best(tries, ({ kill, value }) => (kill >= WORTH_DIGGING && value > 0 ? value : undefined));
}

/** The attacker, and the marches that close every way out before it strikes; or nothing if one stays open. */
function ringFor(plan: Plan, target: Target, spade: Part, marches: readonly Part[]): Part[] | undefined {
  if (!hasRoom(plan, spade, [])) return undefined;
  const parts = [spade];
  let exits = exitsPast(plan, target.exits, spade.post);
  while (exits.length > 0) {
    const closer = best(marches, (march) => {
      if (march.rank > spade.rank || takesPart(march.soldier, parts) || !hasRoom(plan, march, parts)) return undefined;
      const closed = exits.length - exitsPast(plan, exits, march.post).length;
      return closed > 0 ? EXIT_VALUE * closed - march.cost : undefined;
    });
    if (!closer || parts.length > MOST_CLOSERS) return undefined;
    parts.push(closer);
    exits = exitsPast(plan, exits, closer.post);
  }
  return parts;
}

/** Every march of a soldier's that closes a way out. */
function marchesRound(plan: Plan, { exits }: Target): (soldier: Soldier) => Part[] {
  return (soldier) =>
    flood(plan.view.board, soldier.unit, plan.survey.going, plan.crowd)
      .filter((post) => post !== soldier.unit.tile && exitsPast(plan, exits, post).length < exits.length)
      .map((post) => marchTo(plan, soldier, post));
}

function takesPart(soldier: Soldier, parts: readonly Part[]): boolean {
  return parts.some((part) => part.soldier === soldier);
}
