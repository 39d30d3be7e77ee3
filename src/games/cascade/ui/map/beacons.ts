/** Signs on the map: a halo under whatever stands on the tile, and a tag above it. */
import { contains, type Frame, type Pen } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import type { Tile } from "../../model/grid.ts";
import { centreOf, type Scene } from "./scene.ts";
import type { Sign } from "./signs.ts";
import { disc, paintShape, sprite, stamp, tag } from "./sprites.ts";

export const SIGN_LOOKS: Readonly<Record<Sign["kind"], { readonly colour: string; readonly ink: string }>> = {
  lit: { colour: "#ffd257", ink: "#33240a" },
  kindling: { colour: "#efe3bf", ink: "#5a4a26" },
  greatWork: { colour: "#3b3358", ink: "#fff" },
  warrant: { colour: "#7d3fb0", ink: "#fff" },
  alarm: { colour: "#c81e26", ink: "#fff" },
};
const HALO = "rgb(255 250 235 / 85%)";
/** In CSS pixels to a tile: a halo is never drawn smaller than the first, and below the second only the rarer signs are tagged. */
const SMALLEST = 16;
const TAGGED = 26;

export function paintHaloes(frame: Frame, { grid, signs = [] }: Scene): void {
  const { pen, tile, ratio } = frame;
  const size = Math.max(tile, SMALLEST * ratio);
  for (const { kind, tile: place } of signs) {
    const at = centreOf(grid, place);
    if (!contains(frame, at, (1.2 * size) / tile)) continue;
    const picture = sprite(`halo ${kind} ${size}`, 2.3 * size, 2.3 * size, (pen) => {
      pen.scale(size, size);
      paintHalo(pen, kind);
    });
    stamp(pen, picture, at.x * tile, at.y * tile);
  }
}

/** Tags that would overlap are piled upward, but an Alarm makes do with its ring where there is another. */
export function paintSignTags(frame: Frame, { grid, signs = [] }: Scene): void {
  const { pen, tile, ratio } = frame;
  const size = Math.round(Math.max(14 * ratio, Math.min(19 * ratio, tile * 0.34)));
  const piled = new Map<Tile, number>();
  for (const { kind, tile: place, label, seat } of signs) {
    if (tile < TAGGED * ratio && (kind === "alarm" || kind === "kindling")) continue;
    const below = Math.max(...[-2, -1, 0, 1, 2].map((aside) => piled.get(place + aside) ?? 0));
    if (kind === "alarm" && below > 0) continue;
    const at = centreOf(grid, place);
    piled.set(place, below + 1);
    if (!contains(frame, at, 1 + (5 * size) / tile)) continue;
    const { colour, ink } = seat === undefined ? SIGN_LOOKS[kind] : seatLook(seat);
    stamp(pen, tag(label, size, colour, ink), at.x * tile, (at.y - 0.44) * tile - size * (0.5 + below));
  }
}

function paintHalo(pen: Pen, kind: Sign["kind"]): void {
  const { colour } = SIGN_LOOKS[kind];
  if (kind === "lit" || kind === "kindling") {
    const sun = new Path2D();
    for (let point = 0; point < 32; point++) {
      const away = point % 2 ? 0.66 : point % 4 || kind === "kindling" ? 0.84 : 1.06;
      sun.lineTo(away * Math.cos((point * Math.PI) / 16), away * Math.sin((point * Math.PI) / 16));
    }
    sun.closePath();
    paintShape(pen, sun, kind === "lit" ? colour : "rgb(255 210 87 / 30%)", "#a97812", 0.025);
    return;
  }
  const shape = {
    warrant: "M0-.72L.72 0L0 .72L-.72 0Z",
    greatWork: "M-.7-.7H.7V.7H-.7ZM-.7-.7L-.45-.45M.7-.7L.45-.45M.7.7L.45.45M-.7.7L-.45.45",
    alarm: disc(0, 0, 0.84),
  }[kind];
  paintShape(pen, shape, `${colour}30`, HALO, 0.13);
  if (kind === "alarm") pen.setLineDash([0.16, 0.17]);
  paintShape(pen, shape, undefined, colour, 0.07);
}
