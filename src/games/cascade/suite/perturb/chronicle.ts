/**
 * What really happened in a turn: where every unit went and where there was fighting.
 *
 * The true board keeps no history, so each seat's log is read for what its own units did, and for nothing else.
 * What a seat saw of others is the very thing on trial.
 */
import type { Seat } from "../../../../core/game.ts";
import { unitsOf } from "../../model/board.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import type { UnitKind } from "../../model/table.ts";
import type { Piece, World } from "../../rules/world.ts";
import type { Event, Fate } from "../../view/events.ts";

/** How far from where it falls a salvo hurts, and how far from its target a Bomber is fired on. */
const REACH = { salvo: 1, flak: 2 };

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
  fate?: Fate;
}

export interface Fight {
  readonly type: "clash" | "reaction" | "bombardment" | "salvo" | "strike" | "flak";
  /** The unit that began it, by attacking, firing, stepping too near or flying over. None if the roll lacks it. */
  readonly actor: Trail | undefined;
  readonly from: Tile;
  readonly to: Tile;
  /** The tiles that it was fought over: `to`, a salvo's blast, or wherever Flak could fire from. */
  readonly area: readonly Tile[];
  /** Who took part, and who gave way or fell, without any figures. */
  readonly course: string;
}

export interface Chronicle {
  /** By mark, which names a unit in both twins whatever became of the ids. */
  readonly trails: ReadonlyMap<number, Trail>;
  readonly fights: readonly Fight[];
  /** Units that have no trail, having been built and lost in one Upkeep. */
  readonly stillborn: readonly { readonly kind: UnitKind; readonly owner: Seat; readonly tile: Tile }[];
}

/** Every unit as it now stands, safe from later turns. */
export function rollOf({ board }: World): Piece[] {
  return unitsOf(board).map((unit) => ({ ...unit }));
}

/** The latest turn, given the roll from before it. */
export function chronicleOf(roll: readonly Piece[], world: World): Chronicle {
  const { grid } = world.board;
  const zones = new Map(roll.filter(({ type }) => type.line).map(({ tile, side }) => [tile, side]));
  const trails = new Map<number, Trail>();
  for (const unit of roll) {
    const pinned = grid.neighbours[unit.tile].some((tile) => (zones.get(tile) ?? unit.side) !== unit.side);
    trails.set(unit.mark, { unit, before: unit, tiles: [unit.tile], pinned });
  }
  for (const unit of rollOf(world)) {
    const trail = trails.get(unit.mark) ?? { unit, tiles: [unit.tile] };
    trail.after = unit;
    trails.set(unit.mark, trail);
  }
  const fights: Fight[] = [];
  const stillborn: Chronicle["stillborn"][number][] = [];
  for (const [seat, { ids, news }] of world.staffs.entries()) {
    const own = new Map<UnitId | undefined, Trail | undefined>();
    // The roll lacks the turn's dead if it was taken afterwards.
    for (const event of news.events)
      if (event.type === "destroyed" && event.owner === seat) own.set(event.unit, undefined);
    for (const trail of trails.values()) if (trail.unit.owner === seat) own.set(ids[trail.unit.id], trail);
    for (const [index, event] of news.events.entries()) {
      const trail = "unit" in event ? own.get(event.unit) : undefined;
      if (trail && event.type === "moved") trail.tiles.push(...event.path);
      if (trail && event.type === "destroyed") trail.fate = event.fate;
      else if (event.type === "destroyed" && event.owner === seat)
        stillborn.push({ kind: event.kind, owner: seat, tile: event.tile });
      const fight = fightOf(event, news.events[index + 1], own);
      if (!fight) continue;
      const reach = fight.type === "salvo" || fight.type === "flak" ? REACH[fight.type] : 0;
      fights.push({ ...fight, area: tilesWithin(grid, fight.to, reach) });
    }
  }
  return { trails, fights, stillborn };
}

/** The marks of the units that stood where there was fighting on the ground. */
export function foughtIn({ trails, fights }: Pick<Chronicle, "trails" | "fights">): Set<number> {
  const onTheGround = fights.filter(({ type }) => type !== "flak" && type !== "strike");
  const places = new Set(onTheGround.flatMap(({ from, area }) => [from, ...area]));
  const marks = [...trails].filter(([, { tiles }]) => tiles.some((tile) => places.has(tile))).map(([mark]) => mark);
  return new Set(marks);
}

function fightOf(
  event: Event,
  next: Event | undefined,
  own: ReadonlyMap<UnitId | undefined, Trail | undefined>,
): Omit<Fight, "area"> | undefined {
  if (!("attacker" in event || "defender" in event)) return undefined;
  const { type, attacker } = event;
  const defender = "defender" in event ? event.defender : undefined;
  const actor = type === "reaction" || type === "flak" ? defender : attacker;
  const from = (type === "flak" ? actor : attacker)?.tile;
  const to = event.type === "clash" || event.type === "reaction" ? defender?.tile : event.tile;
  if (from === undefined || to === undefined || !own.has(actor?.unit)) return undefined;
  const clash = event.type === "clash" ? [event.supporters, event.result] : [];
  const fate = next?.type === "destroyed" && next.fate;
  const course =
    type === "clash" || type === "reaction" ? JSON.stringify([attacker?.unit, defender?.unit, fate, clash]) : "";
  return { type, actor: own.get(actor?.unit), from, to, course };
}
