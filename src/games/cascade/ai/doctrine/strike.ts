/** This turn's attacks. Each enemy stack in reach gets the set of attackers that gains most, best stack first. */
import { heldByEnemy, inEnemyZone, sideBit } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { anyWithin, distance, type Tile } from "../../model/grid.ts";
import { activationOrder, initiativeOf } from "../../model/initiative.ts";
import { allowance } from "../../model/movement.ts";
import type { Order } from "../../model/orders.ts";
import { RULES } from "../../model/table.ts";
import { predict } from "../../view/predictor.ts";
import type { KnownUnit } from "../../view/view.ts";
import { exitsPast, type Outcome, type Part, type Target, targetAt, weigh } from "./assault.ts";
import { cautionOf, danger } from "./danger.ts";
import { targetsOf } from "./guns.ts";
import { goTo } from "./manoeuvre.ts";
import { command, DIG_IN, type Plan, type Soldier, unordered } from "./plan.ts";
import { flood, OPEN, pointsLeft } from "./reach.ts";

/** Everybody who could take part in an attack on one stack. */
interface Opening {
  readonly target: Target;
  readonly attackers: Part[];
  readonly helpers: Soldier[];
}

interface Strike extends Outcome {
  readonly parts: readonly Part[];
}

const MOST_ATTACKERS = 8;
/** A rank is Initiative first, then the place in the tie. */
const PLACES = 1 << 20;

export function strike(plan: Plan): void {
  const spent = new Set<Soldier>();
  const openings = findOpenings(plan)
    .map((opening) => ({ opening, first: bestStrike(plan, opening, spent) }))
    .filter(({ first }) => first)
    .sort((a, b) => (b.first?.value ?? 0) - (a.first?.value ?? 0));
  for (const [index, { opening, first }] of openings.entries()) {
    const chosen = index === 0 ? first : bestStrike(plan, opening, spent);
    if (!chosen) continue;
    launch(plan, opening.target, chosen);
    for (const helper of chosen.supporters) spent.add(helper);
  }
}

function findOpenings(plan: Plan): Opening[] {
  const { view, survey } = plan;
  const { board, side, turn } = view;
  const openings = new Map<Tile, Opening>();
  const openingAt = (tile: Tile): Opening => {
    const opening = openings.get(tile) ?? { target: targetAt(plan, tile), attackers: [], helpers: [] };
    openings.set(tile, opening);
    return opening;
  };
  const places = new Map(activationOrder(board, turn, () => false).map((unit, place) => [unit, place]));
  for (const soldier of unordered(plan)) {
    const { unit, role } = soldier;
    if (!unit.type.line || !anyWithin(board.grid, board.holder, unit.tile, strikeRadius(unit), ~sideBit(side)))
      continue;
    if (unit.type.range > 0) {
      for (const tile of targetsOf(plan, unit)) openingAt(tile).helpers.push(soldier);
      continue;
    }
    const tied = role === "keeper" && unit.tile === soldier.objective?.city.tile;
    const posts = new Map<Tile, Tile>();
    for (const post of tied ? [unit.tile] : flood(board, unit, survey.going, plan.crowd)) {
      if (post !== unit.tile && pointsLeft(post) === 0) continue;
      if (survey.going[post] === OPEN && survey.hostile[post] > 0 && post !== unit.tile) continue;
      for (const tile of board.grid.neighbours[post]) {
        if (!heldByEnemy(board, side, tile)) continue;
        const other = posts.get(tile);
        if (other === undefined || pointsLeft(post) > pointsLeft(other)) posts.set(tile, post);
      }
    }
    const rank = (places.get(unit) ?? 0) - PLACES * initiativeOf(board, unit, turn, false);
    for (const [tile, post] of posts) {
      const { attackers, helpers, target } = openingAt(tile);
      if (post === unit.tile && role !== "resting") helpers.push(soldier);
      if (tied && target.prize > 0) continue;
      attackers.push({
        soldier,
        post,
        attacks: true,
        rank,
        cost: costOf(plan, soldier, post),
        sure: canSlipAway(plan, target, soldier) ? plan.weights.elusive : 1000,
        blocked: blocks(soldier, tile),
      });
    }
  }
  return [...openings.values()];
}

/** The farthest that a unit could strike, by road all the way. */
function strikeRadius(unit: KnownUnit): number {
  return Math.max(unit.type.range, Math.ceil(allowance(unit) / RULES.movement.road));
}

function costOf(plan: Plan, soldier: Soldier, post: Tile): number {
  const { unit, worth } = soldier;
  const { weights } = plan;
  if (post === unit.tile) return soldier.role === "resting" ? perMille(worth, danger(plan, soldier, post)) : 0;
  const exposed = Math.max(0, danger(plan, soldier, post) - danger(plan, soldier, unit.tile));
  return perMille(worth, weights.sallyCost + perMille(perMille(exposed, cautionOf(plan, soldier)), weights.exposure));
}

function canSlipAway({ view: { board } }: Plan, { tile, stack: [enemy], prize }: Target, { unit }: Soldier): boolean {
  const march = inEnemyZone(board, enemy.side, tile) ? 0 : RULES.initiative.march;
  return prize === 0 && enemy.type.initiative + march > unit.type.initiative;
}

function blocks({ unit, objective }: Soldier, tile: Tile): boolean {
  return objective?.aim === "take" && objective.field.from(tile) < objective.field.from(unit.tile);
}

/** Attackers are tried in the order of what each would gain alone; then one unit is tried at closing the way out. */
function bestStrike(plan: Plan, { target, attackers, helpers }: Opening, spent: Set<Soldier>): Strike | undefined {
  const ready = helpers.filter((helper) => !spent.has(helper) && !helper.order);
  const ranked = attackers
    .filter(({ soldier }) => soldier.post === undefined)
    .map((part) => ({ part, alone: weigh(plan, target, [part], []).value }))
    .sort((a, b) => b.alone - a.alone);
  const parts: Part[] = [];
  let found: Strike | undefined;
  for (const { part } of ranked) {
    if (parts.length === MOST_ATTACKERS) break;
    if (!hasRoom(plan, part, parts)) continue;
    parts.push(part);
    const outcome = weigh(plan, target, parts, ready);
    if (outcome.value > (found?.value ?? 0)) found = { ...outcome, parts: [...parts] };
  }
  if (!found || found.chance - found.kill < 200) return found;
  for (const closer of closers(
    plan,
    target,
    found.parts,
    ranked.map(({ part }) => part),
  )) {
    const others: Part[] = found.parts.filter(({ soldier, attacks }) => attacks && soldier !== closer.soldier);
    const outcome = weigh(plan, target, [...others, closer], ready);
    if (outcome.value > found.value) found = { ...outcome, parts: [...others, closer] };
  }
  return found;
}

function hasRoom({ crowd }: Plan, { soldier, post }: Part, parts: readonly Part[]): boolean {
  const coming = parts.filter((part) => part.post === post && part.soldier.unit.tile !== post).length;
  return post === soldier.unit.tile || crowd[post] + coming < RULES.stack;
}

/** For each soldier nearby, a move that would close every way out that the attackers leave open. */
function closers(plan: Plan, target: Target, parts: readonly Part[], near: readonly Part[]): Part[] {
  const { board, turn } = plan.view;
  const found: Part[] = [];
  for (const { soldier, rank } of near.slice(0, MOST_ATTACKERS)) {
    const { unit, role } = soldier;
    if (role !== "grouped") continue;
    let { exits } = target;
    for (const part of parts) if (part.soldier !== soldier) exits = exitsPast(plan, exits, part.post);
    if (exits.length === 0 || exits.some((exit) => board.count[exit] > 0)) continue;
    const sooner = initiativeOf(board, unit, turn, true) - initiativeOf(board, unit, turn, false);
    let cheapest: Part | undefined;
    for (const post of flood(board, unit, plan.survey.going, plan.crowd)) {
      if (post === unit.tile || exits.some((exit) => distance(board.grid, exit, post) > 1)) continue;
      const cost = costOf(plan, soldier, post);
      if (cheapest && cheapest.cost <= cost) continue;
      cheapest = { soldier, post, attacks: false, rank: rank - PLACES * sooner, cost, sure: 1000, blocked: false };
    }
    if (cheapest) found.push(cheapest);
  }
  return found;
}

function launch(plan: Plan, target: Target, { parts, supporters, value, chance, kill }: Strike): void {
  for (const { soldier, post, attacks } of parts) {
    if (attacks) command(plan, soldier, post, attackOrder(plan, soldier, target));
    else goTo(plan, soldier, post);
  }
  for (const helper of supporters) if (helper.post === undefined) command(plan, helper, helper.unit.tile, null);
  const { board } = plan.view;
  plan.thoughts.push({
    goal: `Attack ${board.cities.get(target.tile)?.name ?? target.stack[0].type.name}`,
    verdict: "chosen",
    score: value,
    reason: `${parts.length} units; ${Math.floor(chance / 10)}% to break it, ${Math.floor(kill / 10)}% to destroy it`,
    at: target.tile,
  });
}

/** A city is attacked to be entered, a unit wherever it goes; a keeper never follows its target out. */
function attackOrder({ view, weights }: Plan, { unit, role }: Soldier, { tile, stack, prize }: Target): Order {
  const atUnit = { do: "attackUnit", target: stack.reduce((a, b) => (b.strength < a.strength ? b : a)).id } as const;
  if (role === "keeper" && !prize) return { ...atUnit, alternative: { when: { is: "clear", tile }, action: DIG_IN } };
  const below = Math.min(1000, perMille(predict(view, unit, tile, [])?.low.share ?? 0, weights.callOff));
  const alternative = { when: { is: "outmatched", below }, action: DIG_IN } as const;
  return prize ? { do: "attackTile", tile, alternative } : { ...atUnit, alternative };
}
