/** The grand map, all explored, with 1,500 units in sight. The seat's own 250 are on the march. */
import "../../../../ui/theme.css";
import { h, render } from "preact";
import { theatreOf } from "../../maps/index.ts";
import { STEP_COST } from "../../model/ground.ts";
import { UNIT_KINDS } from "../../model/table.ts";
import { cascadeUi } from "../index.ts";
import { scatter } from "../map/field.ts";

export function mount() {
  const sides = [0, 1, 2, 3, 4, 5];
  const { width, height, ground, cities, schedule } = theatreOf({ map: "grand", seed: "crowd", sides, dominion: true });
  const open = [...ground.keys()].filter((tile) => STEP_COST[ground[tile]] > 0);
  const tiles = open.toSorted((a, b) => scatter(a, 5) - scatter(b, 5)).slice(0, 1500);
  const units = tiles.map((tile, index) => {
    const goal = tile + 3 * width + 4;
    const order = index % 6 === 0 && STEP_COST[ground[goal]] > 0 ? { do: "move", via: [goal] } : undefined;
    const kind = UNIT_KINDS[Math.floor(6 * scatter(index, 6))];
    const state = { strength: 100 - (index % 70), disorder: index % 30, works: index % 3, stance: "hold" };
    return { id: index + 1, kind, owner: index % 6, tile, sight: 3, gauged: 3, since: 1, order, ...state };
  });
  const update = {
    opening: { seat: 0, width, height, sides, schedule, totalStanding: 19000 },
    turn: 1,
    accepted: null,
    events: [],
    explored: [...ground].flatMap((known, tile) => [tile, known]),
    units,
    cities: cities.map((city) => ({ ...city, build: null, repeat: false, progress: 0, ordered: 0, seen: 1 })),
    gone: [],
    works: 0,
    manpower: 0,
    scores: sides.map(() => ({ standing: 300, tenure: 0, vigil: 0 })),
    out: [],
    outcome: null,
  };
  render(h(cascadeUi.Play, { updates: [update], names: sides.map((seat) => `Seat ${seat + 1}`) }), document.body);
}

/** With the mouse held down at (500, 400), drags the map to and fro, 14 pixels a frame, and gives the frames a second. */
export async function pan(frames) {
  const canvas = document.querySelector(".board-canvas");
  let [x, y] = [500, 400];
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const step = Math.floor((frame + 60) / 120) % 2 ? -13 : 13;
    [x, y] = [x + step, y + step / 2.5];
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: x, clientY: y }));
    await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (performance.now() - start);
}
