/** Groups big enough to win: which objectives get one, who is in it, and whether it goes in or waits for the rest. */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { perMille } from "../../model/clash.ts";
import { allowance } from "../../model/movement.ts";
import { best } from "../staff/best.ts";
import { counted, type Objective, type Soldier } from "../staff/desk.ts";
import { enlist, freeSoldiers, marchTime, TURN } from "../staff/duty.ts";
import type { Plan } from "./plan.ts";

interface Candidate {
  readonly soldier: Soldier;
  readonly time: number;
}

/** Fills the most rewarding objective that can be filled, again and again. Whoever is left reinforces or gathers. */
export function formGroups(plan: Plan): void {
  const free = freeSoldiers(plan);
  const open = new Map<Objective, Candidate[]>();
  for (const objective of plan.objectives)
    if (shortfall(objective) > 0) open.set(objective, candidatesFor(plan, objective, free));
  for (;;) {
    const next = best([...open], ([objective, candidates]) => merit(plan, objective, candidates));
    if (!next) break;
    const [objective, candidates] = next;
    for (const { soldier } of candidates)
      if (soldier.role === "free" && shortfall(objective) > 0) enlist(soldier, objective, "grouped");
    open.delete(objective);
  }

  const fronts = plan.objectives.filter(({ aim }) => aim === "take");
  const pulls = new Map(fronts.map((objective) => [objective, pull(plan, objective)]));
  for (const soldier of free) {
    if (soldier.role !== "free") continue;
    const front = best(fronts, (objective) => {
      const time = marchTime(plan, soldier, objective);
      if (time === UNREACHABLE) return undefined;
      const score = Math.floor((pulls.get(objective) ?? 0) / (time + plan.weights.patience));
      return soldier.lastDuty === objective.tile ? perMille(score, plan.weights.persistence) : score;
    });
    if (front) enlist(soldier, front, "grouped");
  }
  for (const objective of plan.objectives) if (objective.group.length > 0) marshal(plan, objective);
}

function shortfall({ need, group }: Objective): number {
  let short = need;
  for (const { role, force } of group) if (role !== "resting") short -= force;
  return short;
}

function candidatesFor(plan: Plan, objective: Objective, free: readonly Soldier[]): Candidate[] {
  const { loyalty, reliefTurns } = plan.weights;
  const limit = TURN * Math.min(objective.by - plan.view.turn + 1, objective.aim === "hold" ? reliefTurns : 1000);
  const candidates: Candidate[] = [];
  for (const soldier of free) {
    if (soldier.unit.type.range > 0 && objective.opposition === 0) continue;
    const time = marchTime(plan, soldier, objective);
    if (time <= limit) candidates.push({ soldier, time: time - (soldier.lastDuty === objective.tile ? loyalty : 0) });
  }
  return candidates.sort((a, b) => a.time - b.time);
}

/** Value for the force and the time that it takes. A defence is worth making even when it is short. */
function merit(plan: Plan, objective: Objective, candidates: readonly Candidate[]): number | undefined {
  const { patience, defencePriority, persistence } = plan.weights;
  const wanted = shortfall(objective);
  let [found, time, loyal] = [0, 0, 0];
  for (const candidate of candidates) {
    if (found >= wanted) break;
    const { role, force, lastDuty } = candidate.soldier;
    if (role !== "free") continue;
    found += force;
    time = Math.max(0, candidate.time);
    if (lastDuty === objective.tile) loyal += force;
  }
  if (found === 0 || (objective.aim !== "hold" && found < wanted)) return undefined;
  const score = Math.floor(reward(plan, objective) / (time + patience));
  const kept = 2 * loyal >= found ? perMille(score, persistence) : score;
  return objective.aim === "hold" ? perMille(kept, defencePriority) : kept;
}

function reward({ weights }: Plan, { value, need }: Objective): number {
  return Math.floor((100_000 * value) / (need + weights.outlay));
}

/** An unopposed city that has its group needs no more; a contested one can always use them. */
function pull(plan: Plan, objective: Objective): number {
  const score = reward(plan, objective);
  if (shortfall(objective) > 0) return objective.opposition === 0 ? score : perMille(score, plan.weights.gathering);
  return perMille(score, objective.opposition === 0 ? plan.weights.overkill : plan.weights.reinforcement);
}

/** A group goes in once enough of it is near; until then, those in front wait short of the enemy. */
function marshal(plan: Plan, objective: Objective): void {
  const { tile, name, aim, need, opposition, field, group } = objective;
  const { staging, lastTurns } = plan.weights;
  const goal = `${aim === "hold" ? "Hold" : "Take"} ${name}`;
  if (aim === "hold") {
    for (const soldier of group) if (soldier.role === "grouped") soldier.standOff = plan.weights.perimeter;
    const reason = `${counted(group.length)} against a force of ${opposition}`;
    if (opposition > 0) plan.thoughts.push({ goal, verdict: "chosen", score: objective.value, reason, at: tile });
    return;
  }
  let near = 0;
  for (const { unit, force } of group) if (field.from(unit.tile) <= staging + allowance(unit)) near += force;
  const begun = plan.memory.intentions.pressing.includes(tile);
  const isNigh = (turn: number | undefined): boolean => turn !== undefined && turn - plan.view.turn < lastTurns;
  const lastChance = plan.prudence < 1000 && isNigh(plan.deadline);
  const enough = begun || isNigh(plan.due.get(tile)) ? perMille(need, plan.weights.pressOn) : need;
  objective.pressing = opposition === 0 || lastChance || near >= enough;
  if (!objective.pressing) for (const soldier of group) soldier.standOff = staging;
  plan.thoughts.push({
    goal,
    verdict: objective.pressing ? "chosen" : "blocked",
    score: objective.value,
    reason: objective.pressing
      ? `going in with ${counted(group.length)}`
      : `gathering: a force of ${near} is near, of ${need}`,
    at: tile,
  });
}
