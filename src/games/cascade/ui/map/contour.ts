/** Crisp edges from smooth fields. */
import type { Lattice } from "./field.ts";

/** Where a field stands above a level, by marching squares: as an outline, and as a shape to fill if that is asked. */
export function contour(lattice: Lattice, field: Float32Array, level: number, line: Path2D, shape?: Path2D): void {
  const { area, density, across, down } = lattice;
  const corners = [0, 1, across + 1, across];
  const [east, south] = [
    [0, 1, 1, 0],
    [0, 0, 1, 1],
  ];
  for (let row = 0; row < down - 1; row++) {
    for (let column = 0; column < across - 1; column++) {
      const first = row * across + column;
      let above = 0;
      for (const corner of corners) if (field[first + corner] > level) above++;
      if (above === 0 || (above === 4 && !shape)) continue;
      const [left, top] = [area.left + column / density, area.top + row / density];
      let [points, crossings] = [0, 0];
      for (let side = 0; side < 4; side++) {
        const next = (side + 1) % 4;
        const [from, to] = [field[first + corners[side]], field[first + corners[next]]];
        if (from > level)
          shape?.[points++ ? "lineTo" : "moveTo"](left + east[side] / density, top + south[side] / density);
        if (from > level === to > level) continue;
        const part = (level - from) / (to - from);
        const x = left + (east[side] + part * (east[next] - east[side])) / density;
        const y = top + (south[side] + part * (south[next] - south[side])) / density;
        shape?.[points++ ? "lineTo" : "moveTo"](x, y);
        line[crossings++ % 2 ? "lineTo" : "moveTo"](x, y);
      }
    }
  }
}
