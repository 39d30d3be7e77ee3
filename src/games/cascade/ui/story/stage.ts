/** The map at one moment of a playback: the board as it was, with every beat that has begun played over it. */
import { between, type Point } from "../../../../ui/camera.ts";
import { sideOf } from "../../model/board.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { SIGHT_BONUS, UNEXPLORED } from "../../model/ground.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { Event, Party } from "../../view/events.ts";
import { type Counter, centreOf, type Effect, HIDDEN, type Scene, stillScene, tileAt, WATCHED } from "../map/scene.ts";
import { castOf, ONLOOKER } from "./chronicle.ts";
import type { Playback } from "./playback.ts";

interface Stage {
  readonly playback: Playback;
  readonly counters: Map<UnitId, Counter>;
  readonly effects: Effect[];
  readonly fog: Uint8Array;
  readonly owners: Map<Tile, number>;
}

type Fight = Extract<Event, { type: "clash" | "reaction" | "bombardment" }>;

/** The share of a fight at which the blow lands. */
const IMPACT = 0.3;
const RESULTS = { held: "Held", broke: "Broke!", withdrew: "Withdrew" };
const FATES = {
  losses: "Destroyed",
  "no retreat": "No retreat!",
  surrendered: "Surrendered",
  overrun: "Overrun!",
  disbanded: "Disbanded",
};

/** Returns the scene for any time within the playback. */
export function stageOf(playback: Playback): (time: number) => Scene {
  const opening = stillScene(playback.before);
  const closing = stillScene(playback.after);
  return (time) => {
    const stage: Stage = {
      playback,
      counters: new Map(opening.counters.map((counter) => [counter.unit.id, counter])),
      effects: [],
      fog: opening.fog.slice(),
      owners: new Map(opening.cities.map(({ tile, owner }) => [tile, owner])),
    };
    for (const { event, start, length } of playback.beats) {
      if (start <= time) perform(stage, event, Math.min(1, (time - start) / length));
    }
    const { counters, effects, fog, owners } = stage;
    const cities = closing.cities
      .filter(({ tile }) => owners.has(tile) || fog[tile] !== HIDDEN)
      .map((city) => ({ ...city, owner: owners.get(city.tile) ?? city.owner }));
    return { ...closing, fog, cities, counters: [...counters.values()], effects };
  };
}

function perform(stage: Stage, event: Event, phase: number): void {
  const { counters, effects, playback } = stage;
  const centre = (tile: Tile): Point => centreOf(playback.after.board.grid, tile);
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
      else {
        pose(stage, event.unit, { opacity: 1 - phase });
        effects.push({ kind: "caption", text: FATES[event.fate], at: centre(event.tile), phase });
      }
      break;
    case "captured":
      stage.owners.set(event.city, event.to);
      if (phase < 1)
        effects.push(
          { kind: "ripple", at: centre(event.city), phase },
          { kind: "caption", text: "Captured", at: centre(event.city), phase },
        );
      break;
    case "clash":
    case "reaction":
    case "bombardment":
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
  const { counters, effects } = stage;
  const { attacker, defender } = event;
  const struck = defender?.tile ?? (event.type === "bombardment" ? event.tile : undefined);
  const parties = [attacker, defender].filter((party) => party !== undefined);
  if (phase >= IMPACT) for (const party of parties) wound(stage, party);
  if (phase === 1) return;
  const at = centre(struck ?? parties[0].tile);
  if (attacker && event.type === "clash") {
    const lunge = 0.4 * Math.max(0, 1 - Math.abs(phase / IMPACT - 1));
    pose(stage, attacker.unit, { at: between(centre(attacker.tile), at, lunge) });
  }
  if (phase < IMPACT) {
    const firing =
      event.type === "clash" ? event.supporters.map((id) => counters.get(id)?.at) : [attacker && centre(attacker.tile)];
    for (const from of firing) {
      if (!from || struck === undefined || tileAt(stage.playback.after.board.grid, from) === struck) continue;
      effects.push({
        kind: Math.hypot(from.x - at.x, from.y - at.y) > 1.5 ? "shell" : "shot",
        from,
        at,
        phase: phase / IMPACT,
      });
    }
    return;
  }
  const after = (phase - IMPACT) / (1 - IMPACT);
  effects.push({ kind: "burst", at, phase: Math.min(1, 1.5 * after) });
  for (const { tile, loss } of parties)
    if (loss) effects.push({ kind: "loss", text: `−${loss}`, at: centre(tile), phase: after });
  if (event.type === "clash" && event.result)
    effects.push({ kind: "caption", text: RESULTS[event.result], at, phase: after });
}

function wound(stage: Stage, { unit, loss }: Party): void {
  const strength = stage.counters.get(unit)?.strength;
  if (strength !== undefined && loss) pose(stage, unit, { strength: Math.max(0, strength - loss) });
}
