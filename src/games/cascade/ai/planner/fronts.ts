/**
 * Orders for everybody who holds ground. Those in touch with the enemy are split into fronts, and the fronts with most
 * at stake share the budget for lookahead. Everybody else goes on with its plan.
 */

import { type Cluster, clusterContacts } from "../../../../kit/belief/clusters.ts";
import { sideBit, tilesHeld } from "../../model/board.ts";
import { anyWithin, distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { counted, type Soldier, unordered } from "../staff/desk.ts";
import { decide, type Option } from "./check/decide.ts";
import { pictureFor } from "./check/guess.ts";
import { Rehearsal } from "./check/rehearsal.ts";
import type { Council } from "./council.ts";
import { compile, enact, give, isSameMove } from "./fray/compile.ts";
import type { Detachment } from "./fray/field.ts";
import { type Field, fighterOf } from "./fray/field.ts";
import { alternatives, carryingOn } from "./fray/manners.ts";
import { findOpenings, radiusOf } from "./fray/openings.ts";
import type { Strike } from "./fray/strikes.ts";

interface Member {
  readonly place: Tile;
  readonly soldier: Soldier;
}

interface Front {
  readonly centre: Tile;
  readonly soldiers: readonly Soldier[];
  readonly stake: number;
}

/** Tiles from a front's centre, for an army of the usual size and for a crowd; and the most soldiers played out at once. */
const RADIUS = { usual: 6, crowded: 3 };
const LARGEST = 28;
const MOST_REHEARSED = 6;
/** Activations for each soldier, below which nothing could be played. */
const LEAST_PLAYS = 6;
/** On a map of no more tiles than this, a quarter of the budget is enough, and supply is cheap to trace. */
const SMALL_MAP = 1024;

export function engage(field: Field): void {
  const { council } = field;
  const { view, budget } = council;
  const line = unordered(council).filter(({ unit }) => unit.type.line);
  const fronts = frontsOf(
    council,
    line.filter((soldier) => isEngaged(council, soldier)),
  );
  const rehearsed = fronts.slice(0, MOST_REHEARSED);
  const small = view.board.grid.size <= SMALL_MAP;
  const limit = small ? budget.limit >> 2 : budget.limit;
  let stakes = rehearsed.reduce((sum, { stake }) => sum + stake, 0);
  let picture: ReturnType<typeof pictureFor> | undefined;
  for (const { soldiers, stake } of rehearsed) {
    const allowance = Math.floor(((limit - budget.spent) * stake) / stakes);
    stakes -= stake;
    const detachment = detachmentOf(field, soldiers);
    const options = optionsOf(field, detachment, allowance >= LEAST_PLAYS * soldiers.length);
    let [chosen] = options;
    if (options.length > 1) {
      picture ??= pictureFor(
        council,
        rehearsed.map(({ centre }) => centre),
      );
      const rehearsal = new Rehearsal(field, picture, soldiers, chosen.manner.at, small && council.skills.supplyCuts);
      chosen = decide(council, rehearsal, options, allowance);
    }
    enact(council, chosen.moves);
    tell(council, chosen.strikes);
  }
  const rest = detachmentOf(
    field,
    line.filter(({ post }) => post === undefined),
  );
  if (rest.fighters.length > 0) tell(council, give(field, rest, carryingOn(council, rest)));
}

function isEngaged({ view: { board, side }, survey }: Council, { unit }: Soldier): boolean {
  if (survey.hostile[unit.tile] + survey.onArmour[unit.tile] > 0) return true;
  return anyWithin(board.grid, board.control, unit.tile, radiusOf(unit), ~sideBit(side) & ~sideBit(NEUTRAL));
}

/** Clusters that could fall on the same enemy fight as one, while that is not too many. */
function merged({ view: { board, side } }: Council, clusters: readonly Cluster<Member>[]): Cluster<Member>[] {
  const fronts: { cluster: Cluster<Member>; targets: Set<Tile> }[] = [];
  for (const cluster of clusters) {
    const targets = cluster.members
      .slice(0, LARGEST)
      .flatMap(({ soldier: { unit } }) => tilesHeld(board, unit.tile, unit.type.move + 1, ~sideBit(side)));
    const other = fronts.find(
      (front) =>
        front.cluster.members.length + cluster.members.length <= LARGEST &&
        targets.some((tile) => front.targets.has(tile)),
    );
    if (!other) fronts.push({ cluster, targets: new Set(targets) });
    other?.cluster.members.push(...cluster.members);
    for (const tile of targets) other?.targets.add(tile);
  }
  return fronts.map(({ cluster }) => cluster);
}

/** Most at stake first. */
function frontsOf(council: Council, engaged: readonly Soldier[]): Front[] {
  const { view, survey } = council;
  const contacts = engaged.map((soldier) => ({ place: soldier.unit.tile, strength: soldier.worth, soldier }));
  const between = (a: Tile, b: Tile): number => distance(view.board.grid, a, b);
  const radius = contacts.length > 2 * LARGEST ? RADIUS.crowded : RADIUS.usual;
  return merged(council, clusterContacts(contacts, { distance: between, radius, most: 4 * MOST_REHEARSED }))
    .map(({ centre, members }) => {
      const soldiers = members
        .sort((a, b) => between(centre, a.place) - between(centre, b.place))
        .slice(0, LARGEST)
        .map(({ soldier }) => soldier);
      const stake = soldiers.reduce((sum, { unit, worth }) => sum + Math.min(worth, 1 + survey.hostile[unit.tile]), 0);
      return { centre, soldiers, stake };
    })
    .sort((a, b) => b.stake - a.stake);
}

function detachmentOf(field: Field, soldiers: readonly Soldier[]): Detachment {
  const fighters = soldiers.map((soldier) => fighterOf(field, soldier));
  return { fighters, openings: findOpenings(field.arena, fighters) };
}

/**
 * The plans that it came with first. Plans that come to the same orders count once. A planner with no hypotheses only
 * checks that a joint attack can be carried out, and has standing fast to fall back on.
 */
function optionsOf(field: Field, detachment: Detachment, affordable: boolean): Option[] {
  const { council } = field;
  const standing = carryingOn(council, detachment);
  const options: Option[] = [{ ...compile(field, detachment, standing), manner: standing }];
  const joint = options[0].strikes.some(({ parts }) => parts.length > 2);
  if (!affordable || !(joint || council.skills.hypotheses)) return options;
  for (const manner of alternatives(council, detachment, standing)) {
    if (!council.skills.hypotheses && !manner.ambushes) continue;
    const compiled = compile(field, detachment, manner);
    const repeats = ({ moves }: Option): boolean => moves.every((move, i) => isSameMove(move, compiled.moves[i]));
    if (!options.some(repeats)) options.push({ ...compiled, manner });
  }
  return options;
}

function tell({ view, thoughts }: Council, strikes: readonly Strike[]): void {
  for (const { opening, parts, value, chance, kill } of strikes)
    thoughts.push({
      goal: `Attack ${view.board.cities.get(opening.tile)?.name ?? opening.units[0].type.name}`,
      verdict: "chosen",
      score: value,
      reason: `${counted(parts.length)}; ${Math.floor(chance / 10)}% to break it, ${Math.floor(kill / 10)}% to destroy it`,
      at: opening.tile,
    });
}
