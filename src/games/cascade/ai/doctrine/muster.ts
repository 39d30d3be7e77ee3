/** Who goes where: worn units to the rear, a keeper to each exposed city, and the rest in groups big enough to win. */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { distance } from "../../model/grid.ts";
import { allowance } from "../../model/movement.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { nearest } from "./objectives.ts";
import { type Objective, type Plan, type Soldier, unordered } from "./plan.ts";

/** Times are in tenths of a turn. */
const TURN = 10;
/** Beyond this many tiles a march is judged as the crow flies, which spares a field from covering a large map. */
const SURVEYED = 20;

interface Candidate {
  readonly soldier: Soldier;
  readonly time: number;
}

export function restWorn(plan: Plan): void {
  const { weights, memory } = plan;
  const resting = new Set(memory.intentions.resting);
  const homes = plan.objectives.filter(({ aim }) => aim === "hold");
  for (const soldier of freeSoldiers(plan)) {
    const { id, strength } = soldier.unit;
    if (strength >= perMille(resting.has(id) ? weights.restUntil : weights.restBelow, plan.prudence)) continue;
    const home = best(homes, (objective) => -marchTime(plan, soldier, objective));
    if (home) enlist(soldier, home, "resting");
  }
}

export function keepCities(plan: Plan): void {
  const { view, weights, survey } = plan;
  const rivals = [...view.board.cities.values()].filter(
    ({ owner }) => owner !== NEUTRAL && sideOf(view.board, owner) !== view.side,
  );
  const dangers = [...rivals, ...survey.foes.map(({ unit }) => unit)].map(({ tile }) => tile);
  const exposed = plan.objectives.filter(({ aim, city }) => {
    const radius = weights.keepRadius * (city.industry >= UNITS.armour.industry ? 3 : 2);
    return aim === "hold" && 2 * nearest(plan, city.tile, dangers) <= radius;
  });
  const free = freeSoldiers(plan).filter(({ unit }) => unit.type.range === 0);
  for (const objective of exposed.sort((a, b) => b.value - a.value)) {
    const inside = ({ unit }: Soldier): boolean => unit.tile === objective.city.tile;
    if (objective.opposition === 0 && objective.group.some(inside)) continue;
    const grip = survey.hostile[objective.city.tile] > 0 ? 10 * TURN : TURN;
    const keeper = best(free, (soldier) => {
      if (soldier.role !== "free") return -UNREACHABLE;
      const time = inside(soldier) ? -grip : marchTime(plan, soldier, objective);
      return time > weights.reliefTurns * TURN
        ? -UNREACHABLE
        : -time - Math.floor((TURN * soldier.worth) / weights.keeperThrift);
    });
    if (keeper) enlist(keeper, objective, "keeper");
  }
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
      if (time === UNREACHABLE) return -UNREACHABLE;
      const score = Math.floor((pulls.get(objective) ?? 0) / (time + plan.weights.patience));
      return soldier.lastDuty === objective.city.tile ? perMille(score, plan.weights.persistence) : score;
    });
    if (front) enlist(soldier, front, "grouped");
  }
  for (const objective of plan.objectives) if (objective.group.length > 0) marshal(plan, objective);
}

function freeSoldiers(plan: Plan): Soldier[] {
  return unordered(plan).filter(({ role, unit }) => role === "free" && unit.type.line);
}

function enlist(soldier: Soldier, objective: Objective, role: Soldier["role"]): void {
  soldier.role = role;
  soldier.objective = objective;
  objective.group.push(soldier);
}

function shortfall({ need, group }: Objective): number {
  let short = need;
  for (const { role, force } of group) if (role !== "resting") short -= force;
  return short;
}

function marchTime({ view }: Plan, { unit }: Soldier, { city, field }: Objective): number {
  const tiles = distance(view.board.grid, unit.tile, city.tile);
  const points = tiles > SURVEYED ? tiles * RULES.movement.pointsPerMove : field.from(unit.tile);
  return points === UNREACHABLE ? points : Math.floor((TURN * points) / allowance(unit));
}

function candidatesFor(plan: Plan, objective: Objective, free: readonly Soldier[]): Candidate[] {
  const { loyalty, reliefTurns } = plan.weights;
  const limit = TURN * Math.min(plan.deadline - plan.view.turn + 1, objective.aim === "hold" ? reliefTurns : 1000);
  const candidates: Candidate[] = [];
  for (const soldier of free) {
    if (soldier.unit.type.range > 0 && objective.opposition === 0) continue;
    const time = marchTime(plan, soldier, objective);
    if (time <= limit)
      candidates.push({ soldier, time: time - (soldier.lastDuty === objective.city.tile ? loyalty : 0) });
  }
  return candidates.sort((a, b) => a.time - b.time);
}

/** Value for the force and the time that it takes. A defence is worth making even when it is short. */
function merit(plan: Plan, objective: Objective, candidates: readonly Candidate[]): number {
  const { patience, defencePriority, persistence } = plan.weights;
  const wanted = shortfall(objective);
  let [found, time, loyal] = [0, 0, 0];
  for (const candidate of candidates) {
    if (found >= wanted) break;
    const { role, force, lastDuty } = candidate.soldier;
    if (role !== "free") continue;
    found += force;
    time = Math.max(0, candidate.time);
    if (lastDuty === objective.city.tile) loyal += force;
  }
  if (found === 0 || (objective.aim === "take" && found < wanted)) return -UNREACHABLE;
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
  if (shortfall(objective) > 0) return score;
  return perMille(score, objective.opposition === 0 ? plan.weights.overkill : plan.weights.reinforcement);
}

/** A group goes in once enough of it is near; until then, those in front wait short of the enemy. */
function marshal(plan: Plan, objective: Objective): void {
  const { city, aim, need, opposition, field, group } = objective;
  const { staging } = plan.weights;
  const goal = `${aim === "take" ? "Take" : "Hold"} ${city.name}`;
  if (aim === "hold") {
    for (const soldier of group) if (soldier.role === "grouped") soldier.standOff = plan.weights.perimeter;
    const reason = `${group.length} units against a force of ${opposition}`;
    if (opposition > 0) plan.thoughts.push({ goal, verdict: "chosen", score: objective.value, reason, at: city.tile });
    return;
  }
  let near = 0;
  for (const { unit, force } of group) if (field.from(unit.tile) <= staging + allowance(unit)) near += force;
  const begun = plan.memory.intentions.pressing.includes(city.tile);
  objective.pressing = opposition === 0 || near >= (begun ? perMille(need, 700) : need);
  if (!objective.pressing) for (const soldier of group) soldier.standOff = staging;
  plan.thoughts.push({
    goal,
    verdict: objective.pressing ? "chosen" : "blocked",
    score: objective.value,
    reason: objective.pressing ? `${group.length} units go in` : `gathering: a force of ${near} is near, of ${need}`,
    at: city.tile,
  });
}

/** The item with the highest score, the first of equals; nothing if all score `-UNREACHABLE`. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let most = -UNREACHABLE;
  for (const item of items) {
    const value = score(item);
    if (value <= most) continue;
    most = value;
    found = item;
  }
  return found;
}
