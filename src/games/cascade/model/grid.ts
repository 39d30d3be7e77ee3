/** The square grid: eight neighbours and Chebyshev distance. Grids never change, so boards of one size share one. */

/** `y × width + x`. */
export type Tile = number;

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** Column and row, by tile. */
  readonly x: Int16Array;
  readonly y: Int16Array;
  /** The up to eight tiles around each tile, lowest first. */
  readonly neighbours: readonly (readonly Tile[])[];
  /** By tile: 1 on the map's rim. Off it, the neighbours are the tile plus each of `steps`, which is quicker to walk. */
  readonly edge: Uint8Array;
  readonly steps: Int32Array;
}

/** Far larger than any map. Sizes also come from saved games, which can hold anything. */
const LONGEST_SIDE = 512;

/** How many sizes are kept ready. */
const KEPT = 8;
const grids = new Map<string, Grid>();

export function gridOf(width: number, height: number): Grid {
  const key = `${width}×${height}`;
  const grid = grids.get(key) ?? makeGrid(width, height);
  if (!grids.has(key) && grids.size >= KEPT) grids.clear();
  grids.set(key, grid);
  return grid;
}

export function distance({ x, y }: Grid, a: Tile, b: Tile): number {
  return Math.max(Math.abs(x[a] - x[b]), Math.abs(y[a] - y[b]));
}

/** Every tile at `radius` or nearer, the centre included, lowest first. */
export function tilesWithin(grid: Pick<Grid, "width" | "height" | "x" | "y">, centre: Tile, radius: number): Tile[] {
  const tiles: Tile[] = [];
  const left = Math.max(0, grid.x[centre] - radius);
  const right = Math.min(grid.width - 1, grid.x[centre] + radius);
  const bottom = Math.min(grid.height - 1, grid.y[centre] + radius);
  for (let row = Math.max(0, grid.y[centre] - radius); row <= bottom; row++) {
    for (let column = left; column <= right; column++) tiles.push(row * grid.width + column);
  }
  return tiles;
}

/** Whether any tile within `radius` has one of these bits set in a layer. */
export function anyWithin(grid: Grid, layer: Uint8Array, centre: Tile, radius: number, bits: number): boolean {
  const left = Math.max(0, grid.x[centre] - radius);
  const right = Math.min(grid.width - 1, grid.x[centre] + radius);
  const bottom = Math.min(grid.height - 1, grid.y[centre] + radius);
  let found = 0;
  for (let row = Math.max(0, grid.y[centre] - radius); row <= bottom; row++) {
    const start = row * grid.width;
    for (let column = left; column <= right; column++) found |= layer[start + column];
  }
  return (found & bits) !== 0;
}

function makeGrid(width: number, height: number): Grid {
  if (!(Math.max(width, height) <= LONGEST_SIDE && Math.min(width, height) > 0))
    throw new Error("no map has this size");
  const size = width * height;
  const x = Int16Array.from({ length: size }, (_, tile) => tile % width);
  const y = Int16Array.from({ length: size }, (_, tile) => Math.floor(tile / width));
  const frame = { width, height, x, y };
  const neighbours = Array.from({ length: size }, (_, tile) => tilesWithin(frame, tile, 1).filter((n) => n !== tile));
  const edge = Uint8Array.from(neighbours, (around) => (around.length < 8 ? 1 : 0));
  const steps = Int32Array.of(-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1);
  return { width, height, size, x, y, neighbours, edge, steps };
}
