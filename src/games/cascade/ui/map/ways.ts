/** Rivers and roads: chains of tiles drawn as curves, with bridges and fords where they cross. */
import { between, type Point } from "../../../../ui/camera.ts";
import type { Pen } from "../../../../ui/frame.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { CITY, type Ground, hasRoad, terrainOf, UNEXPLORED } from "../../model/ground.ts";
import { scatter } from "./field.ts";
import { centreOf, tileAt } from "./scene.ts";
import { SHORE, WATER } from "./wash.ts";

interface Network {
  readonly grid: Grid;
  readonly ground: Uint8Array;
  /** Ground that the way runs over, and ground that it only runs into. */
  carries(ground: Ground): boolean;
  ends(ground: Ground): boolean;
  /** How far it strays from its line, in tiles. */
  readonly wander: number;
}

export function paintWays(pen: Pen, grid: Grid, ground: Uint8Array, tiles: readonly Tile[]): void {
  const rivers: Network = {
    grid,
    ground,
    carries: (known) => terrainOf(known) === "river" || terrainOf(known) === "ford",
    ends: (known) => terrainOf(known) === "lake",
    wander: 0.4,
  };
  const roads: Network = { grid, ground, carries: hasRoad, ends: (known) => known === CITY, wander: 0.16 };
  const stroke = (path: Path2D, colour: string, width: number): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  };
  const river = trace(rivers, tiles, 0);
  stroke(river, "rgb(150 186 150 / 30%)", 0.66);
  stroke(river, SHORE, 0.4);
  stroke(trace(rivers, tiles, 0.75), WATER, 0.345);
  stroke(river, "rgb(255 255 255 / 17%)", 0.13);
  const crossings = tiles.filter((tile) => rivers.carries(ground[tile]));
  for (const tile of crossings) if (terrainOf(ground[tile]) === "ford") across(pen, rivers, tile, paintFord);
  const road = trace(roads, tiles, 0.5);
  stroke(road, "#7a5636", 0.125);
  stroke(road, "#f6d998", 0.075);
  for (const tile of crossings) if (hasRoad(ground[tile])) across(pen, roads, tile, paintBridge);
}

/** The neighbours that a way leads to. A diagonal is left out where the way already turns that corner. */
function links({ grid, ground, carries, ends }: Network, tile: Tile): Tile[] {
  const joins = (other: Tile): boolean => carries(ground[other]) || ends(ground[other]);
  return grid.neighbours[tile].filter((other) => {
    if (!joins(other)) return false;
    const east = grid.x[other] - grid.x[tile];
    return east === 0 || other === tile + east || !(joins(tile + east) || joins(other - east));
  });
}

/** Where a way passes through a tile: drawn toward its neighbours, so that a staircase becomes a slope. */
function node(network: Network, tile: Tile): Point {
  const { grid, ground, carries, wander } = network;
  const centre = centreOf(grid, tile);
  if (!carries(ground[tile]) || (hasRoad(ground[tile]) && terrainOf(ground[tile]) === "river")) return centre;
  const around = links(network, tile).map((other) => centreOf(grid, other));
  const pulled = around.length === 2 ? between(centre, between(around[0], around[1], 0.5), 0.36) : centre;
  return { x: pulled.x + wander * (scatter(tile, 1) - 0.5), y: pulled.y + wander * (scatter(tile, 2) - 0.5) };
}

/** `overrun` is how much further than halfway the way goes into a tile that it ends in. */
function trace(network: Network, tiles: readonly Tile[], overrun: number): Path2D {
  const { grid, ground, carries } = network;
  const path = new Path2D();
  for (const tile of tiles) {
    if (!carries(ground[tile])) continue;
    const here = node(network, tile);
    const exits = links(network, tile).map((other) =>
      between(here, node(network, other), carries(ground[other]) ? 0.5 : 0.5 + overrun * 0.6),
    );
    if (exits.length === 1) {
      // A way that meets the fog or the map's edge runs on under it.
      const onward = between(exits[0], here, 3);
      const beyond = tileAt(grid, onward);
      if (beyond === undefined || ground[beyond] === UNEXPLORED) exits.push(onward);
    }
    if (exits.length < 2) exits.push(here);
    // Each branch sweeps into the one most nearly opposite, so a junction is a fork and never a hairpin.
    for (const from of exits.length === 2 ? [exits[0]] : exits) {
      const apart = (exit: Point): number => Math.hypot(exit.x - from.x, exit.y - from.y);
      const to = exits.reduce((best, exit) => (apart(exit) > apart(best) ? exit : best));
      path.moveTo(from.x, from.y);
      path.quadraticCurveTo(here.x, here.y, to.x, to.y);
    }
  }
  return path;
}

/** Paints in the middle of a tile's stretch of way, with the way running along the pen's x axis. */
function across(pen: Pen, network: Network, tile: Tile, paint: (pen: Pen) => void): void {
  const here = node(network, tile);
  const [from = here, to = here] = links(network, tile).map((other) => node(network, other));
  const middle = between(here, between(from, to, 0.5), 0.25);
  pen.save();
  pen.translate(middle.x, middle.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  paint(pen);
  pen.restore();
}

function paintFord(pen: Pen): void {
  pen.fillStyle = "#dfe3c8";
  pen.beginPath();
  pen.ellipse(0, 0, 0.24, 0.23, 0, 0, 2 * Math.PI);
  pen.fill();
  pen.strokeStyle = "#6b5236";
  pen.lineWidth = 0.055;
  pen.setLineDash([0.03, 0.09]);
  pen.stroke(new Path2D("M-.08-.38V.4M.08-.38V.4"));
}

function paintBridge(pen: Pen): void {
  pen.fillStyle = "#f3e6c4";
  pen.fillRect(-0.28, -0.1, 0.56, 0.2);
  pen.strokeStyle = "#3b2d1d";
  pen.lineWidth = 0.042;
  pen.stroke(new Path2D("M-.37-.2l.09.1h.56l.09-.1M-.37.2l.09-.1h.56l.09.1"));
}
