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
}

export interface Fight {
  readonly type: "clash" | "reaction" | "bombardment";
  /** The side whose unit began it, by attacking, firing or stepping too near. */
  readonly side: number;
  readonly from: Tile;
  readonly to: Tile;
  /** Who took part and who gave way, without any figures. */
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
  const trails = new Map<number, Trail>(roll.map((unit) => [unit.mark, { unit, before: unit, tiles: [unit.tile] }]));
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
    for (const event of news.events) {
      if (event.type === "moved") own.get(event.unit)?.tiles.push(...event.path);
      const fight = fightOf(event, world.board.sides[seat], actors);
      if (fight) fights.push(fight);
    }
  }
  return { trails, fights };
}

function fightOf(event: Event, side: number, own: ReadonlySet<UnitId | undefined>): Fight | undefined {
  if (event.type !== "clash" && event.type !== "reaction" && event.type !== "bombardment") return undefined;
  const { type, attacker, defender } = event;
  const to = event.type === "bombardment" ? event.tile : defender?.tile;
  if (!attacker || to === undefined || !own.has((type === "reaction" ? defender : attacker)?.unit)) return undefined;
  const clash = event.type === "clash" ? [event.supporters, event.result] : [];
  const course = JSON.stringify([attacker.unit, type === "bombardment" || defender?.unit, ...clash]);
  return { type, side, from: attacker.tile, to, course };
}
