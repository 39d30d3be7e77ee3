/** This turn's attacks. Each enemy stack in reach gets the set of attackers that gains most, best stack first. */
import { perMille } from "../../model/clash.ts";
import type { Order } from "../../model/orders.ts";
import { RULES } from "../../model/table.ts";
import { predict } from "../../view/predictor.ts";
import { command, counted, DIG_IN, type Soldier } from "../staff/desk.ts";
import { isKeeping } from "../staff/duty.ts";
import { goTo } from "../staff/footing.ts";
import { type Outcome, type Part, type Target, weigh } from "./assault.ts";
import { closers, findOpenings, type Opening } from "./openings.ts";
import type { Plan } from "./plan.ts";

export interface Strike extends Outcome {
  readonly parts: readonly Part[];
}

const MOST_ATTACKERS = 8;
/** The chance, per mille, of driving a stack back at which closing its way out is worth a try. */
const WORTH_CLOSING = 150;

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

/** Attackers are tried in the order of what each would gain alone; then one unit is tried at closing the way out. */
function bestStrike(plan: Plan, { target, attackers, helpers }: Opening, spent: Set<Soldier>): Strike | undefined {
  const ready = helpers.filter((helper) => !spent.has(helper) && !helper.order);
  const ranked = attackers
    .filter(({ soldier }) => soldier.post === undefined)
    .map((part) => ({ part, alone: weigh(plan, target, [part], []).value }))
    .sort((a, b) => b.alone - a.alone);
  const parts: Part[] = [];
  let found: Strike | undefined;
  const consider = (tried: readonly Part[]): Strike => {
    const strike = { ...weigh(plan, target, tried, ready), parts: tried };
    if (strike.value > (found?.value ?? 0)) found = strike;
    return strike;
  };
  let fullest: Strike | undefined;
  for (const { part } of ranked) {
    if (parts.length === MOST_ATTACKERS) break;
    if (!hasRoom(plan, part, parts)) continue;
    parts.push(part);
    fullest = consider([...parts]);
  }
  const open = found && found.chance >= WORTH_CLOSING ? found : fullest;
  if (!open || open.chance - open.kill < WORTH_CLOSING) return found;
  for (const closer of closers(plan, target, open.parts))
    consider([...open.parts.filter(({ soldier }) => soldier !== closer.soldier), closer]);
  return found;
}

export function hasRoom({ crowd }: Plan, { soldier, post }: Part, parts: readonly Part[]): boolean {
  const coming = parts.filter((part) => part.post === post && part.soldier.unit.tile !== post).length;
  return post === soldier.unit.tile || crowd[post] + coming < RULES.stack;
}

export function launch(plan: Plan, target: Target, { parts, supporters, value, chance, kill }: Strike): void {
  for (const { soldier, post, attacks } of parts) {
    if (attacks) command(plan, soldier, post, attackOrder(plan, soldier, target));
    else goTo(plan, soldier, post);
  }
  // A Battery acts last, so it supports whether or not it then moves.
  for (const helper of supporters)
    if (helper.post === undefined && helper.unit.type.range === 0) command(plan, helper, helper.unit.tile, null);
  const { board } = plan.view;
  plan.thoughts.push({
    goal: `Attack ${board.cities.get(target.tile)?.name ?? target.stack[0].type.name}`,
    verdict: "chosen",
    score: value,
    reason: `${counted(parts.length)}; ${Math.floor(chance / 10)}% to break it, ${Math.floor(kill / 10)}% to destroy it`,
    at: target.tile,
  });
}

/** A city is attacked to be entered, and a unit wherever it goes; but a keeper never follows its target out. */
function attackOrder({ view, weights }: Plan, soldier: Soldier, { tile, stack, prize }: Target): Order {
  const atUnit = { do: "attackUnit", target: stack.reduce((a, b) => (b.strength < a.strength ? b : a)).id } as const;
  if (isKeeping(soldier)) return { ...atUnit, alternative: { when: { is: "clear", tile }, action: DIG_IN } };
  const below = Math.min(1000, perMille(predict(view, soldier.unit, tile, [])?.low.share ?? 0, weights.callOff));
  const alternative = { when: { is: "outmatched", below }, action: DIG_IN } as const;
  return prize > 0 ? { do: "attackTile", tile, alternative } : { ...atUnit, alternative };
}
