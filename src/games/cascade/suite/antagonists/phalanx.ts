/**
 * Advances in full stacks. Only a stack's best defender is hurt, and the rest add to its defence, so no single attack
 * on one looks worth making, and an opponent that weighs attacks one at a time lets it walk up to its cities. The
 * price is that a stack with no way out is lost whole, so each goes where the four of them together are best off.
 */
import { appraiser, manoeuvre } from "../../ai/doctrine/manoeuvre.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { confinement } from "../../ai/staff/danger.ts";
import { type Soldier, unordered } from "../../ai/staff/desk.ts";
import { goTo, placeInQueue } from "../../ai/staff/footing.ts";
import { flood } from "../../ai/staff/reach.ts";
import { lineUnitsAt } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { RULES } from "../../model/table.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** Where each stack that was sent forward against the enemy was to end. */
  advances: Tile[];
}

/** Per mille of each unit's worth: the most that it gives up to stay in the stack, and for each quarter shut in. */
const SACRIFICE = 450;
const SHUT_IN = 60;

export const phalanx: Trick<Notes> = {
  name: "phalanx",
  // Larger groups for fewer places, or there would seldom be four to go together.
  skew: { reinforcement: 1500, cohesion: 2000 },
  notes: () => ({ advances: [] }),
  steps: [{ before: manoeuvre, run: closeRanks }],
  played: ({ advances }, _, { board, side }) =>
    advances.filter((tile) => board.units[board.first[tile]]?.side === side && lineUnitsAt(board, tile) === RULES.stack)
      .length,
};

/** Whoever is in front forms a stack first. Those who can join none are left to `doctrine`. */
function closeRanks(plan: Plan, notes: Notes): void {
  const exits = new Map<Tile, Tile[]>();
  const marchers = unordered(plan)
    .filter(({ role, unit }) => role === "grouped" && unit.type.range === 0)
    .sort((a, b) => placeInQueue(a) - placeInQueue(b));
  const regrets = new Map(marchers.map((soldier) => [soldier, regretsOf(plan, soldier, exits)]));
  notes.advances = [];
  for (const leader of marchers) {
    if (leader.post !== undefined || !leader.objective?.opposition) continue;
    const files = marchers.filter(({ post }) => post === undefined);
    const stacks = [...(regrets.get(leader)?.keys() ?? [])].flatMap(
      (tile) => stackOn(plan, tile, files, regrets) ?? [],
    );
    const chosen = best(stacks, ({ cost }) => -cost);
    if (!chosen) continue;
    const { tile, members } = chosen;
    const isNearer = ({ objective, unit }: Soldier): boolean =>
      !!objective && objective.field.from(tile) < objective.field.from(unit.tile);
    if (2 * members.filter(isNearer).length > RULES.stack) notes.advances.push(tile);
    for (const soldier of members) goTo(plan, soldier, tile);
    plan.thoughts.push({ goal: "Close ranks", verdict: "chosen", score: -chosen.cost, at: tile });
  }
}

/** By tile that a soldier would agree to: how much worse it is than the one that it would pick alone. */
function regretsOf(plan: Plan, soldier: Soldier, exits: Map<Tile, Tile[]>): Map<Tile, number> {
  const appraise = appraiser(plan, soldier, exits);
  const tiles = [...flood(plan.view.board, soldier.unit, plan.survey.going, plan.crowd)];
  const scores = tiles.map(appraise);
  const most = Math.max(...scores);
  return new Map(tiles.flatMap((tile, n) => (most - scores[n] <= SACRIFICE ? [[tile, most - scores[n]]] : [])));
}

/** The full stack that could form on a tile at least cost, if nobody else is in the way. */
function stackOn(plan: Plan, tile: Tile, files: readonly Soldier[], regrets: Map<Soldier, Map<Tile, number>>) {
  const regret = (soldier: Soldier): number => regrets.get(soldier)?.get(tile) ?? 0;
  const members = files
    .filter((soldier) => regrets.get(soldier)?.has(tile))
    .sort((a, b) => regret(a) - regret(b))
    .slice(0, RULES.stack);
  if (members.length < RULES.stack || plan.crowd[tile] > members.filter(({ unit }) => unit.tile === tile).length)
    return undefined;
  const shutIn = plan.survey.onArmour[tile] > 0 ? confinement(plan, members[0].unit, tile, RULES.stack) : 0;
  return { tile, members, cost: members.reduce((sum, soldier) => sum + regret(soldier) + SHUT_IN * shutIn, 0) };
}
