/**
 * Where the unseen enemy may be. Routes treat fog as empty, and threat never does.
 *
 * A contact that has left sight is partly taken to be where it was, which the survey counts, and for the rest spreads
 * along its trail. What the rivals must have built and nobody has seen is spread from their cities.
 */

import { Fog } from "../../../../kit/belief/fog.ts";
import {
  type Contact,
  expectedStrength,
  followTrails,
  spreadUnaccounted,
  unaccountedStrength,
} from "../../../../kit/belief/trails.ts";
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { incomeOf } from "../../model/economy.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { allowance } from "../../model/movement.ts";
import { type Fitness, NEUTRAL, standingOf } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { likelyCase } from "../../view/predictor.ts";
import type { Update } from "../../view/update.ts";
import { ADJACENT, inSight, type KnownCity, type KnownUnit, REMEMBERED, type View } from "../../view/view.ts";
import type { Atlas } from "../staff/atlas.ts";
import type { Survey } from "../staff/survey.ts";
import type { Memory } from "./memory.ts";
import type { Weights } from "./weights.ts";

export interface Belief {
  /** By tile, in thousandths of force: what may be there unseen, beyond the survey's foes. */
  readonly hidden: Int32Array;
  /** The rivals' whole force, seen or not. */
  readonly total: number;
  /** The hidden force within a radius. */
  near(tile: Tile, radius: number): number;
}

/** Unseen turns for which a trail spreads, and after which it is given up as unaccounted. */
const SPREADS = 2;
const COLD = 6;
/** No more contacts than this are followed through the fog, the strongest first. */
const MOST_TRAILS = 48;
/** What a rival is taken to start with, and to get each turn from a city that nobody has seen. */
const FIRST_FORCE = 360;
const UNSEEN_WORKS = 3;
/** Movement points from their cities within which unaccounted force is looked for. */
const RANGE = 30;
/** The strength of a unit that it has never seen closely: most are fresh. */
const UNTRIED = 96;

/** Follows the contacts and the rivals' production through one more turn. */
export function believe(memory: Memory, view: View, update: Update, atlas: Atlas, weights: Weights): void {
  const { board, side, turn } = view;
  const isRival = (owner: number): boolean => owner !== NEUTRAL && sideOf(board, owner) !== side;
  const seen: Contact[] = [];
  for (const unit of board.units) {
    if (
      !unit?.type.line ||
      !isRival(unit.owner) ||
      (unit.sight === REMEMBERED && unit.since < turn - 1 && !update.opening)
    )
      continue;
    seen.push({ id: unit.id, place: unit.tile, strength: weights[`${unit.type.kind}Worth`], move: allowance(unit) });
  }
  const unseen = new Set(seen.map(({ id }) => id));
  const followed = memory.trails
    .filter(({ contact, age }) => board.units[contact.id] && age < COLD && !unseen.has(contact.id))
    .sort((a, b) => b.contact.strength - a.contact.strength || a.age - b.age)
    .slice(0, MOST_TRAILS);
  memory.trails = followTrails(followed, { fog: fogOf(view), seen, cap: SPREADS, graphOf: () => atlas.graph });

  for (const event of update.events)
    if (event.type === "destroyed" && isRival(event.owner) && UNITS[event.kind].line)
      memory.fallen += weights[`${event.kind}Worth`];
  const rivals = board.sides.filter((_, seat) => isRival(seat) && !view.out.includes(seat)).length;
  memory.raised += update.opening ? rivals * FIRST_FORCE : perMille(rivalWorks(memory, view), weights.armingRate);
  const followedForce = memory.trails.reduce((sum, { contact }) => sum + contact.strength, 0);
  memory.raised = Math.max(memory.raised, memory.fallen + followedForce);
}

export function beliefOf(view: View, memory: Memory, { foes }: Survey, atlas: Atlas): Belief {
  const { board, side } = view;
  const placed = new Map(foes.map(({ unit, sure }) => [unit.id, sure]));
  const trails = memory.trails.flatMap((trail) => {
    const strength = perMille(trail.contact.strength, 1000 - (placed.get(trail.contact.id) ?? 0));
    return strength > 0 && trail.age > 0 ? { ...trail, contact: { ...trail.contact, strength } } : [];
  });
  const hidden = expectedStrength(board.grid.size, trails);
  const trailed = new Set(memory.trails.map(({ contact }) => contact.id));
  const cold = foes.reduce((sum, { unit, force }) => sum + (trailed.has(unit.id) ? 0 : force), 0);
  const strength = Math.max(0, unaccountedStrength(memory.raised, memory.fallen, memory.trails) - cold);
  const sources = [...board.cities.values()]
    .filter(({ owner }) => owner !== NEUTRAL && sideOf(board, owner) !== side)
    .map(({ tile }) => tile);
  const range = Math.min(RANGE, RULES.movement.pointsPerMove * (1 + view.turn));
  const spread = strength > 0 && spreadUnaccounted(hidden, fogOf(view), atlas.graph, { strength, sources, range });
  const total = memory.raised - memory.fallen - (spread ? 0 : strength);
  return { hidden, total, near: summed(board.grid, hidden) };
}

/** What a seat believes that takes fog for empty. */
export function blindBelief({ board }: View, { foes }: Survey): Belief {
  const total = foes.reduce((sum, { force }) => sum + force, 0);
  return { hidden: new Int32Array(board.grid.size), total, near: () => 0 };
}

/** How far a rival has probably integrated one of its cities. */
export function likelyIntegration({ tenancies }: Memory, { board, turn }: View, city: KnownCity): number {
  if (city.capital !== null && board.sides[city.capital] === board.sides[city.owner]) return 100;
  const since = tenancies.find(([tile]) => tile === city.tile)?.[1] ?? turn;
  return Math.max(0, Math.min(70, 4 * (turn - since - 4)));
}

/** A contact as it probably is: one that has not been seen closely since it last fought has been recovering. */
export function fitnessOf(
  { view: { turn }, marched }: { view: View; marched: ReadonlySet<number> },
  unit: KnownUnit,
): Fitness {
  if (unit.sight >= ADJACENT) return likelyCase(unit, turn);
  if (unit.owner === NEUTRAL && unit.gauged === 0) return unit;
  const works = marched.has(unit.id) ? 0 : Math.max(RULES.typical.works, unit.works);
  if (unit.gauged === 0) return { strength: UNTRIED, disorder: 0, works, unsupplied: 0 };
  const { strength, disorder } = likelyCase(unit, turn);
  const healed = RULES.recovery.field.strength * Math.max(1, turn - unit.clashed - 1);
  return { strength: Math.min(100, strength + healed), disorder, works, unsupplied: unit.unsupplied };
}

/** Whether a rival has held a city for long enough to be supplied from it. */
export function givesSupply(memory: Memory, view: View, city: KnownCity): boolean {
  return likelyIntegration(memory, view, city) >= 50;
}

function rivalWorks(memory: Memory, view: View): number {
  const { board, scores, side } = view;
  let standing = scores.reduce((sum, score, other) => sum + (other === side || score.out ? 0 : score.standing), 0);
  let works = 0;
  for (const [tile] of memory.tenancies) {
    const city = board.cities.get(tile);
    if (!city) continue;
    const integration = likelyIntegration(memory, view, city);
    works += incomeOf({ ...city, industry: Math.max(1, city.industry), integration }).works;
    standing -= standingOf(city);
  }
  return works + Math.floor((UNSEEN_WORKS * Math.max(0, standing)) / RULES.standing.city);
}

function fogOf(view: View): Fog {
  return new Fog(view.board.grid.size, (tile) => inSight(view, tile));
}

/** Sums over squares of a layer, each in constant time. */
function summed({ width, height, x, y }: Grid, layer: Int32Array): Belief["near"] {
  const stride = width + 1;
  const sums = new Float64Array(stride * (height + 1));
  for (let row = 0, tile = 0; row < height; row++)
    for (let column = 0, along = 0; column < width; column++) {
      along += layer[tile++];
      sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + along;
    }
  return (tile, radius) => {
    const [left, right] = [Math.max(0, x[tile] - radius), Math.min(width, x[tile] + radius + 1)];
    const [top, bottom] = [stride * Math.max(0, y[tile] - radius), stride * Math.min(height, y[tile] + radius + 1)];
    return Math.floor((sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left]) / 1000);
  };
}
