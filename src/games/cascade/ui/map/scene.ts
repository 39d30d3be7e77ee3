/** Everything that the staff map shows at one moment, as plain data. Painters read this and nothing else. */
import type { Seat } from "../../../../core/game.ts";
import type { Point } from "../../../../ui/camera.ts";
import { unitsOf } from "../../model/board.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { UNEXPLORED } from "../../model/ground.ts";
import { NEUTRAL, type Stance } from "../../model/pieces.ts";
import { ADJACENT, EXACT, type KnownCity, type KnownUnit, REMEMBERED, type View } from "../../view/view.ts";
import { type Occupation, occupationOf } from "./occupation.ts";
import { type Sign, signsOf } from "./signs.ts";
import type { Sketch } from "./sketches.ts";
import type { Thinking } from "./thinking.ts";

/** A tile's state in `Scene.fog`. */
export const HIDDEN = 0;
const EXPLORED = 1;
export const WATCHED = 2;

/** What is known of a unit's state. Whatever its sight level does not tell is left out. */
export interface Reading {
  readonly strength?: number;
  /** Whether the strength is only known to within the margin. */
  readonly rough?: boolean;
  readonly disorder?: number;
  readonly works?: number;
  readonly stance?: Stance;
  /** Upkeeps running without supply, if there have been any. */
  readonly unsupplied?: number;
  /** Turns since a remembered contact was last seen. */
  readonly age?: number;
}

export interface Counter extends Reading {
  readonly unit: Pick<KnownUnit, "id" | "type" | "owner">;
  readonly at: Point;
  /** On an ally's unit: the seat that is looking, whose colour rims it. */
  readonly friendOf?: Seat;
  readonly selected?: boolean;
  readonly idle?: boolean;
  readonly opacity?: number;
}

export interface Arrow {
  readonly kind: "move" | "attack" | "fire" | "retreat";
  /** Starts with the tile that it leaves. With one tile, only the label is drawn. */
  readonly path: readonly Tile[];
  /** How many steps are taken this turn. */
  readonly steps: number;
  /** A standing order, one given this turn, one of a unit in hand, or one that a click would give. */
  readonly weight: "faint" | "plain" | "bold" | "trial";
  readonly waypoints?: readonly Tile[];
  readonly label?: string;
  /** Given where several seats' orders are shown, so that marches take their seat's colour. */
  readonly seat?: Seat;
}

export interface Region {
  readonly kind: "reach" | "range" | "threat" | "supply" | "territory";
  readonly tiles: ReadonlySet<Tile>;
  /** Tiles outside it that it has no outline against. */
  readonly banks?: ReadonlySet<Tile>;
  /** Given where it takes a seat's colour. */
  readonly seat?: Seat;
}

export interface Mark {
  readonly kind: "cursor" | "barred" | "spotlight" | "supporter";
  readonly tile: Tile;
}

/** A moment of playback. `phase` runs from 0 to 1. */
export type Effect = { readonly at: Point; readonly phase: number } & (
  | { readonly kind: "burst" | "ripple" | "blast" | "flak" | "smoke" }
  | { readonly kind: "shot" | "shell" | "plane"; readonly from: Point }
  | { readonly kind: "loss" | "caption"; readonly text: string }
);

export interface Scene {
  readonly grid: Grid;
  readonly ground: Uint8Array;
  readonly fog: Uint8Array;
  readonly cities: readonly (KnownCity & { readonly idle?: boolean; readonly occupation?: Occupation })[];
  readonly signs?: readonly Sign[];
  /** Where several share a place, the last is on top. */
  readonly counters: readonly Counter[];
  readonly arrows?: readonly Arrow[];
  readonly regions?: readonly Region[];
  readonly sketches?: readonly Sketch[];
  readonly marks?: readonly Mark[];
  readonly effects?: readonly Effect[];
  readonly thinking?: Thinking;
}

export function centreOf({ x, y }: Grid, tile: Tile): Point {
  return { x: x[tile] + 0.5, y: y[tile] + 0.5 };
}

export function tileAt({ width, height }: Grid, { x, y }: Point): Tile | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
}

export function readingOf(
  { sight, strength, disorder, works, stance, unsupplied, since }: KnownUnit,
  turn: number,
): Reading {
  const supply = unsupplied > 0 && { unsupplied };
  if (sight === EXACT) return { strength, disorder, works, stance, ...supply };
  if (sight === ADJACENT) return { strength, rough: true, works, stance, ...supply };
  return sight === REMEMBERED ? { age: Math.max(1, turn - since) } : {};
}

/** The weightiest unit first: it is the face of its stack. */
export function byWeight(a: KnownUnit, b: KnownUnit): number {
  return b.type.attack - a.type.attack || a.type.range - b.type.range || a.id - b.id;
}

/** Once a contact's tile is in sight it is plainly not there, so it is shown only for a turn, as a trace on empty ground. */
export function isShown({ board, turn, watchers }: View, { sight, tile, since }: KnownUnit): boolean {
  return sight !== REMEMBERED || watchers[tile] === 0 || (turn - since <= 1 && board.count[tile] === 0);
}

/** A seat knows the Ledgers of its own cities, and an onlooker those of every seat. */
export function knowsLedger({ seat }: View, { owner }: KnownCity): boolean {
  return owner !== NEUTRAL && (owner === seat || seat < 0);
}

/** A view as it stands, with nothing drawn over it. */
export function stillScene(view: View): Scene {
  const { grid, ground, cities } = view.board;
  const fog = ground.map((known, tile) =>
    view.watchers[tile] > 0 ? WATCHED : known === UNEXPLORED ? HIDDEN : EXPLORED,
  );
  const counters = unitsOf(view.board)
    .filter((unit) => isShown(view, unit))
    .sort((a, b) => byWeight(b, a))
    .map((unit) => ({
      unit,
      at: centreOf(grid, unit.tile),
      ...readingOf(unit, view.turn),
      ...(unit.side === view.side && unit.owner !== view.seat && { friendOf: view.seat }),
    }));
  const sites = [...cities.values()].map((city) =>
    knowsLedger(view, city) ? { ...city, occupation: occupationOf(view.board, city) } : city,
  );
  return { grid, ground, fog, cities: sites, counters, signs: signsOf(view) };
}
