/**
 * Feints at Landmarks and Warrants. Both are public, and an opponent must answer a threat to either. So Herring shows
 * one Infantry at each Warrant and one before a rival's Landmark, ready to give way, and its army goes for the cities
 * that are farthest from them. A feint that nobody answers is no loss: it collects the Warrant.
 */
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { fieldTo } from "../../ai/staff/atlas.ts";
import { best } from "../../ai/staff/best.ts";
import { danger } from "../../ai/staff/danger.ts";
import type { Soldier } from "../../ai/staff/desk.ts";
import { TURN } from "../../ai/staff/duty.ts";
import { goTo } from "../../ai/staff/footing.ts";
import { nearest } from "../../ai/staff/places.ts";
import { flood } from "../../ai/staff/reach.ts";
import { perMille } from "../../model/clash.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { UNITS } from "../../model/table.ts";
import { REMEMBERED } from "../../view/view.ts";
import { amend, freeTroops, partyFor, prizesOf } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The places at which it is showing a unit, each with the enemy force that was there when it began. */
  feints: [Tile, number][];
  /** The feints that were found this turn to have drawn the enemy. */
  bites: number;
}

/** The troops that it must have for each one that feints, and the turns that one may take to get there. */
const SPARE = 5;
const RANGE = 6;
/** Tiles from a Landmark at which a feint is seen, and from a place within which an enemy has come to it. */
const SHOW = 3;
const DRAWN = 4;
/** A feint has drawn the enemy when this many times its own worth has come. */
const BITE = 2;
/** Per mille at which it values a city that is this many tiles from every feint. */
const ELSEWHERE = { tiles: 7, value: 1250 };

export const herring: Trick<Notes> = {
  name: "herring",
  notes: () => ({ feints: [], bites: 0 }),
  steps: [{ before: formGroups, run: feint }],
  played: ({ bites }) => bites,
};

function feint(plan: Plan, notes: Notes): void {
  const before = new Map(notes.feints);
  const lures = luresOf(plan, before).slice(0, Math.floor(freeTroops(plan).length / SPARE));
  [notes.feints, notes.bites] = [[], 0];
  for (const tile of lures) {
    const infantry = freeTroops(plan).filter(({ unit }) => unit.type === UNITS.infantry);
    const [soldier] = partyFor(plan, { tile, field: fieldTo(plan.atlas, tile) }, infantry, 1, RANGE * TURN).soldiers;
    if (!soldier) continue;
    const there = distance(plan.view.board.grid, soldier.unit.tile, tile) <= SHOW;
    const come = forceAt(plan, tile);
    const began = there ? (before.get(tile) ?? come) : come;
    const bitten = come - began >= BITE * soldier.worth;
    notes.bites += Number(bitten);
    notes.feints.push([tile, bitten ? come : began]);
    show(plan, soldier, tile);
  }
  const feints = notes.feints.map(([tile]) => tile);
  if (feints.length === 0) return;
  for (const [prize] of prizesOf(plan))
    if (nearest(plan, prize.tile, feints) >= ELSEWHERE.tiles)
      amend(plan, prize, { value: perMille(prize.value, ELSEWHERE.value) });
}

/** Every Warrant, and one Landmark that is too strong to take: the one that it is feinting at, or the nearest. */
function luresOf(plan: Plan, before: ReadonlyMap<Tile, number>): Tile[] {
  const troops = freeTroops(plan).map(({ unit }) => unit.tile);
  const landmark = best(prizesOf(plan), ([{ tile, opposition }, city]) => {
    if (!city.landmark || opposition === 0) return undefined;
    return before.has(tile) ? 0 : -nearest(plan, tile, troops);
  });
  return [...plan.view.gazette.warrants.map(({ site }) => site), ...(landmark ? [landmark[0].tile] : [])];
}

/** It stands on a Warrant, or just in a Landmark's sight, unless that would be the end of it. */
function show(plan: Plan, soldier: Soldier, lure: Tile): void {
  const { view, survey, crowd, atlas, weights } = plan;
  const { board } = view;
  const [field, range] = [fieldTo(atlas, lure), board.cities.has(lure) ? SHOW : 0];
  const post = best(flood(board, soldier.unit, survey.going, crowd), (tile) => {
    const short = distance(board.grid, tile, lure) - range;
    return -(short > 0 ? field.from(tile) : 0) * (weights.pace >> 3) - danger(plan, soldier, tile);
  });
  if (survey.hostile[lure] > survey.friendly[lure]) soldier.stance = "withdraw";
  goTo(plan, soldier, post ?? soldier.unit.tile);
  plan.thoughts.push({ goal: "Feint", verdict: "chosen", at: lure });
}

function forceAt({ view: { board }, survey }: Plan, tile: Tile): number {
  return survey.foes
    .filter(({ unit }) => unit.sight !== REMEMBERED && distance(board.grid, unit.tile, tile) <= DRAWN)
    .reduce((sum, { force }) => sum + force, 0);
}
