/** The grand map, all explored, with 1,500 units in sight. The seat's own 250 are on the march, and every sign is up. */
import "../../../../ui/theme.css";
import { h, render } from "preact";
import { parseSetup, theatreOf } from "../../maps/index.ts";
import { NO_PLANS } from "../../model/duty.ts";
import { STEP_COST } from "../../model/ground.ts";
import { BLANK_LEDGER } from "../../model/pieces.ts";
import { UNIT_KINDS, UNITS } from "../../model/table.ts";
import { NO_SCORE } from "../../model/victory.ts";
import { cascadeUi } from "../index.ts";
import { scatter } from "../map/field.ts";

export function mount() {
  const sides = [0, 1, 2, 3, 4, 5];
  const { width, height, ground, schedule, ...theatre } = theatreOf(
    parseSetup({ map: "grand", seed: "crowd", sides }).value,
  );
  const open = [...ground.keys()].filter((tile) => STEP_COST[ground[tile]] > 0);
  const tiles = open.toSorted((a, b) => scatter(a, 5) - scatter(b, 5)).slice(0, 1500);
  const units = tiles.map((tile, index) => {
    const goal = tile + 3 * width + 4;
    const kind = UNIT_KINDS[Math.floor(UNIT_KINDS.length * scatter(index, 6))];
    const marches = index % 6 === 0 && STEP_COST[ground[goal]] > 0 && !UNITS[kind].helpless;
    const order = marches ? { do: "move", via: [goal] } : undefined;
    const state = { strength: 100 - (index % 70), disorder: index % 30, works: index % 3, stance: "hold" };
    const unsupplied = index % 11 === 0 ? 1 + (index % 2) : 0;
    return { id: index + 1, kind, owner: index % 6, tile, sight: 3, gauged: 3, since: 1, order, unsupplied, ...state };
  });
  const cities = theatre.cities.map((city, index) => {
    const owner = city.capital ?? (index % 4 === 0 ? 0 : index % 6);
    const occupation = index % 3 === 0 ? { integration: index % 100, unrest: 25 } : { integration: 100 };
    return { ...BLANK_LEDGER, ...city, ...occupation, owner, founder: owner, loyalty: 0, seen: 1 };
  });
  const landmarks = cities.filter(({ landmark }) => landmark).map(({ tile }) => tile);
  const sites = cities.filter(({ owner }) => owner === 1).map(({ tile }) => tile);
  const update = {
    opening: { seat: 0, width, height, sides, schedule },
    turn: 1,
    accepted: null,
    events: [],
    explored: [...ground].flatMap((known, tile) => [tile, known]),
    units,
    cities,
    gone: [],
    works: 0,
    manpower: 0,
    plans: NO_PLANS,
    gazette: {
      totalStanding: 19000,
      tallies: [12, 24].map((turn, index) => ({ turn, lit: landmarks.slice(2 * index, 2 * index + 2) })),
      alarms: [{ side: 1, tracks: ["dominion"], sites, rung: 0 }],
      warrants: [{ site: tiles[0], opens: 1, closes: 15, holder: null, held: 0 }],
      verdict: null,
    },
    scores: sides.map((side) => ({ ...NO_SCORE, standing: 300, sunk: 100, site: landmarks[4 + side] })),
    out: [],
    outcome: null,
  };
  const names = sides.map((seat) => `Seat ${seat + 1}`);
  render(h(cascadeUi.Play, { updates: [update], names, onDraft() {} }), document.body);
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
