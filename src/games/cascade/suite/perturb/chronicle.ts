/**
 * What really happened in a turn: where every unit went and where there was fighting.
 *
 * The true board keeps no history, so each seat's log is read for what its own units did, and for nothing else.
 * What a seat saw of others is the very thing on trial.
 */
import { unitsOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import type { Piece, World } from "../../rules/world.ts";
import type { Event } from "../../view/events.ts";

/** One unit's turn. */
export interface Trail {
  readonly unit: Piece;
  /** None for a unit that was built in the turn, or lost in it. */
  readonly before?: Piece;
  after?: Piece;
  /** Every tile that it stood on, in order. */
  readonly tiles: Tile[];
  /** Whether it began in an enemy's zone, which costs it the March bonus. */
  readonly pinned?: boolean;
}

export interface Fight {
  readonly type: "clash" | "reaction" | "bombardment";
  /** The side whose unit began it, by attacking, firing or stepping too near. */
  readonly side: number;
  readonly from: Tile;
  readonly to: Tile;
  /** Who took part, and who gave way or fell, without any figures. */
  readonly course: string;
}

export interface Chronicle {
  /** By mark, which names a unit in both twins whatever became of the ids. */
  readonly trails: ReadonlyMap<number, Trail>;
  readonly fights: readonly Fight[];
}

/** Every unit as it now stands, safe from later turns. */
export function rollOf({ board }: World): Piece[] {
  return unitsOf(board).map((unit) => ({ ...unit }));
}

/** The latest turn, given the roll from before it. */
export function chronicleOf(roll: readonly Piece[], world: World): Chronicle {
  const zones = new Map(roll.filter(({ type }) => type.line).map(({ tile, side }) => [tile, side]));
  const trails = new Map<number, Trail>();
  for (const unit of roll) {
    const pinned = world.board.grid.neighbours[unit.tile].some((tile) => (zones.get(tile) ?? unit.side) !== unit.side);
    trails.set(unit.mark, { unit, before: unit, tiles: [unit.tile], pinned });
  }
  for (const unit of rollOf(world)) {
    const trail = trails.get(unit.mark) ?? { unit, tiles: [unit.tile] };
    trail.after = unit;
    trails.set(unit.mark, trail);
  }
  const fights: Fight[] = [];
  for (const [seat, { ids, news }] of world.staffs.entries()) {
    const own = new Map<UnitId | undefined, Trail>();
    for (const trail of trails.values()) if (trail.unit.owner === seat) own.set(ids[trail.unit.id], trail);
    // The roll lacks the turn's dead if it was taken afterwards.
    const lost = news.events.flatMap((event) => (event.type === "destroyed" && event.owner === seat ? event.unit : []));
    const actors = new Set([...own.keys(), ...lost]);
    for (const [index, event] of news.events.entries()) {
      if (event.type === "moved") own.get(event.unit)?.tiles.push(...event.path);
      const fight = fightOf(event, news.events[index + 1], world.board.sides[seat], actors);
      if (fight) fights.push(fight);
    }
  }
  return { trails, fights };
}

function fightOf(
  event: Event,
  next: Event | undefined,
  side: number,
  own: ReadonlySet<UnitId | undefined>,
): Fight | undefined {
  if (event.type !== "clash" && event.type !== "reaction" && event.type !== "bombardment") return undefined;
  const { type, attacker, defender } = event;
  const to = event.type === "bombardment" ? event.tile : defender?.tile;
  if (!attacker || to === undefined || !own.has((type === "reaction" ? defender : attacker)?.unit)) return undefined;
  const clash = event.type === "clash" ? [event.supporters, event.result] : [];
  const fate = next?.type === "destroyed" && next.fate;
  const course = JSON.stringify([attacker.unit, type === "bombardment" || [defender?.unit, fate], ...clash]);
  return { type, side, from: attacker.tile, to, course };
}
