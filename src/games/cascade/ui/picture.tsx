/** The home page's picture: a real map, painted as in play, with two armies marching on its cities. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { makeCamera } from "../../../ui/camera.ts";
import { openFrame } from "../../../ui/frame.ts";
import { theatreOf } from "../maps/index.ts";
import { distance } from "../model/grid.ts";
import { BLANK_LEDGER, NEUTRAL } from "../model/pieces.ts";
import { findRoute } from "../model/route.ts";
import { UNITS } from "../model/table.ts";
import { makeContact, makeView } from "../view/view.ts";
import { EVERY_TRACK } from "./lineup.ts";
import { scenePainter } from "./map/painter.ts";
import { type Arrow, type Counter, centreOf, type Scene, WATCHED } from "./map/scene.ts";

const SEED = "fairfoe";

export function Picture(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const scene = opening();
    const { width: columns, height: rows } = scene.grid;
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      const zoom = Math.max(30, Math.ceil(Math.max(width / columns, height / rows)));
      const camera = {
        ...makeCamera(columns, rows, { x: columns / 2, y: rows / 2 }, zoom),
        width,
        height,
        ratio: devicePixelRatio,
      };
      const paint = scenePainter(scene.grid);
      for (let finished = width < 1 || height < 1; !finished; ) finished = paint(openFrame(element, camera), scene);
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);
  return (
    <canvas ref={canvas} class="cascade-picture" role="img" aria-label="A staff map with two armies on the march" />
  );
}

function opening(): Scene {
  const theatre = theatreOf({ map: "battle", seed: SEED, sides: [0, 1], ...EVERY_TRACK });
  const view = makeView({ ...theatre, seat: 0 });
  const { grid, ground } = view.board;
  ground.set(theatre.ground);
  const counters: Counter[] = [];
  const arrows = new Map<number, Arrow>();
  for (const { kind, owner, tile } of theatre.units) {
    if (owner === NEUTRAL) continue;
    const unit = makeContact(view, counters.length + 1, UNITS[kind], owner, tile);
    counters.push({ unit, at: centreOf(grid, tile), strength: unit.strength });
    const [goal] = theatre.cities
      .filter((city) => city.owner === NEUTRAL)
      .sort((a, b) => distance(grid, tile, a.tile) - distance(grid, tile, b.tile));
    const route =
      unit.type.line && unit.type.range === 0 && unit.type.move > 1 && findRoute(view.board, unit, tile, goal.tile);
    if (route)
      arrows.set(goal.tile * 2 + owner, {
        kind: "move",
        seat: owner,
        path: [tile, ...route],
        steps: route.length,
        weight: "bold",
      });
  }
  const cities = theatre.cities.map((city) => ({ ...BLANK_LEDGER, ...city, founder: NEUTRAL, loyalty: 0, seen: 0 }));
  return { grid, ground, fog: ground.map(() => WATCHED), cities, counters, arrows: [...arrows.values()] };
}
