/** The map at one moment of a playback: the board as it was, with every beat that has begun played over it. */
import type { Seat } from "../../../../core/game.ts";
import { between, type Point } from "../../../../ui/camera.ts";
import { sideOf } from "../../model/board.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { SIGHT_BONUS, UNEXPLORED } from "../../model/ground.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import type { Event, Party } from "../../view/events.ts";
import { type Counter, centreOf, type Effect, HIDDEN, type Scene, stillScene, WATCHED } from "../map/scene.ts";
import { captionsOf } from "./captions.ts";
import { castOf, ONLOOKER } from "./chronicle.ts";
import { type Fight, struckTile } from "./fighting.ts";
import type { Playback } from "./playback.ts";

interface Stage {
  readonly playback: Playback;
  readonly counters: Map<UnitId, Counter>;
  readonly effects: Effect[];
  readonly fog: Uint8Array;
  /** The cities that have changed hands so far, and to whom. */
  readonly owners: Map<Tile, Seat>;
}

/** The share of a fight at which the blow lands. */
const IMPACT = 0.3;
const RESULTS = { held: "Held", broke: "Broke!", withdrew: "Withdrew" };

/** Returns the scene for any time within the playback. */
export function stageOf(playback: Playback): (time: number) => Scene {
  const opening = stillScene(playback.before);
  const closing = stillScene(playback.after);
  const standing = new Map(opening.cities.map((city) => [city.tile, city]));
  return (time) => {
    const stage: Stage = {
      playback,
      counters: new Map(opening.counters.map((counter) => [counter.unit.id, counter])),
      effects: [],
      fog: opening.fog.slice(),
      owners: new Map(),
    };
    for (const { event, start, length } of playback.beats) {
      if (start <= time) perform(stage, event, Math.min(1, (time - start) / length));
    }
    const { counters, effects, fog, owners } = stage;
    const cities = closing.cities
      .filter(({ tile }) => standing.has(tile) || owners.has(tile) || fog[tile] !== HIDDEN)
      .map((city) => {
        const owner = owners.get(city.tile);
        return owner === undefined ? (standing.get(city.tile) ?? city) : { ...city, owner, occupation: undefined };
      });
    return { ...closing, signs: opening.signs, fog, cities, counters: [...counters.values()], effects };
  };
}

function perform(stage: Stage, event: Event, phase: number): void {
  const { counters, effects, playback } = stage;
  const centre = (tile: Tile): Point => centreOf(playback.after.board.grid, tile);
  for (const { tile, text, flourish } of phase < 1 ? captionsOf(event) : []) {
    if (flourish) effects.push({ kind: flourish, at: centre(tile), phase });
    effects.push({ kind: "caption", text, at: centre(tile), phase });
  }
  switch (event.type) {
    case "moved":
      march(stage, event.unit, event.path, phase);
      break;
    case "sighted":
    case "built":
      pose(stage, event.unit, {
        at: centre(event.type === "built" ? (playback.after.board.units[event.unit]?.tile ?? event.city) : event.tile),
        opacity: phase,
        age: undefined,
      });
      break;
    case "faded":
      pose(stage, event.unit, { opacity: 1 - 0.45 * phase });
      break;
    case "destroyed":
      if (phase === 1) counters.delete(event.unit);
      else pose(stage, event.unit, { opacity: 1 - phase });
      break;
    case "captured":
      stage.owners.set(event.city, event.to);
      break;
    case "revolted":
    case "razed":
      stage.owners.set(event.city, NEUTRAL);
      break;
    case "cutOff":
      pose(stage, event.unit, { unsupplied: RULES.supply.cutOffAfter });
      break;
    case "clash":
    case "reaction":
    case "bombardment":
    case "salvo":
    case "flak":
    case "strike":
      fight(stage, event, phase, centre);
  }
}

/** Changes a counter. One that is not on the map yet comes on if the change says where. */
function pose({ counters, playback }: Stage, id: UnitId, change: Partial<Counter>): void {
  const counter = counters.get(id);
  const unit = counter?.unit ?? castOf(playback, id);
  const at = change.at ?? counter?.at;
  if (unit && at) counters.set(id, { ...counter, ...change, unit, at });
}

function march(stage: Stage, id: UnitId, path: readonly Tile[], phase: number): void {
  const { board, side } = stage.playback.after;
  const gone = phase * (path.length - 1);
  const step = Math.min(path.length - 2, Math.floor(gone));
  const at = between(centreOf(board.grid, path[step]), centreOf(board.grid, path[step + 1]), gone - step);
  pose(stage, id, { at, works: 0, age: undefined, opacity: 1 });
  const unit = stage.counters.get(id)?.unit;
  if (!unit || (side === ONLOOKER ? unit.owner === NEUTRAL : sideOf(board, unit.owner) !== side)) return;
  for (const passed of path.slice(1, Math.round(gone) + 1)) {
    for (const tile of tilesWithin(board.grid, passed, unit.type.sight + SIGHT_BONUS[board.ground[passed]])) {
      if (board.ground[tile] !== UNEXPLORED) stage.fog[tile] = WATCHED;
    }
  }
}

function fight(stage: Stage, event: Fight, phase: number, centre: (tile: Tile) => Point): void {
  const { effects } = stage;
  const { attacker } = event;
  const struck = struckTile(event);
  const victims = event.type === "salvo" ? event.hits : event.type === "strike" ? [] : [event.defender];
  const parties = [attacker, ...victims].filter((party) => party !== undefined);
  if (phase >= IMPACT) for (const party of parties) wound(stage, party);
  if (phase === 1) return;
  const at = centre(struck ?? parties[0].tile);
  if (attacker && event.type === "clash") {
    const lunge = 0.4 * Math.max(0, 1 - Math.abs(phase / IMPACT - 1));
    pose(stage, attacker.unit, { at: between(centre(attacker.tile), at, lunge) });
  }
  if (phase < IMPACT) {
    if (struck !== undefined) effects.push(...inFlight(stage, event, at, phase / IMPACT, centre));
    return;
  }
  const after = (phase - IMPACT) / (1 - IMPACT);
  if (event.type === "salvo" && event.tile !== undefined) effects.push({ kind: "blast", at, phase: after });
  else effects.push({ kind: event.type === "flak" ? "flak" : "burst", at, phase: Math.min(1, 1.5 * after) });
  const losses = new Map<Tile, number>();
  for (const { tile, loss } of parties) {
    // A Bomber is hit over its target, far from the city where its counter stands.
    const where = event.type === "flak" ? event.tile : tile;
    if (loss) losses.set(where, (losses.get(where) ?? 0) + loss);
  }
  for (const [tile, loss] of losses) effects.push({ kind: "loss", text: `−${loss}`, at: centre(tile), phase: after });
  const text =
    event.type === "clash"
      ? event.result && RESULTS[event.result]
      : event.type === "strike" && event.wrecked && "Industry wrecked";
  if (text) effects.push({ kind: "caption", text, at, phase: after });
}

/** Shots, shells and Bombers on their way. A Bomber whose base is not known comes in from the north. */
function inFlight(
  { counters, playback }: Stage,
  event: Fight,
  at: Point,
  phase: number,
  centre: (tile: Tile) => Point,
): Effect[] {
  const source = event.attacker && centre(event.attacker.tile);
  const bombing = event.attacker && castOf(playback, event.attacker.unit)?.type === UNITS.bomber;
  if (event.type === "strike" || bombing)
    return [{ kind: "plane", from: source ?? { x: at.x, y: at.y - 3 }, at, phase }];
  const firing = event.type === "clash" ? event.supporters.map((id) => counters.get(id)?.at) : [source];
  return firing.flatMap((from): Effect | [] => {
    const away = from ? Math.hypot(from.x - at.x, from.y - at.y) : 0;
    return from && away > 0.5 ? { kind: away > 1.5 && event.type !== "flak" ? "shell" : "shot", from, at, phase } : [];
  });
}

function wound(stage: Stage, { unit, loss }: Party): void {
  const strength = stage.counters.get(unit)?.strength;
  if (strength !== undefined && loss) pose(stage, unit, { strength: Math.max(0, strength - loss) });
}
