/** How seats are told apart: by colours that survive colour blindness, and by shape for when colour is not enough. */
import type { JSX } from "preact";
import type { Seat } from "../core/game.ts";

export interface SeatLook {
  /** For fills on paper, and the ink that reads on it. */
  readonly colour: string;
  readonly ink: string;
  /** For lines and text on slate. */
  readonly light: string;
  /** An SVG path that fills the square from -1 to 1. */
  readonly shape: string;
}

const LOOKS: readonly SeatLook[] = [
  { colour: "#1f66ad", ink: "#fff", light: "#6db3f2", shape: "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z" },
  { colour: "#c4421a", ink: "#fff", light: "#ff9166", shape: "M0-1L1 0L0 1L-1 0Z" },
  { colour: "#f0c93a", ink: "#2a2208", light: "#f0d55e", shape: "M0-1L1 .85H-1Z" },
  { colour: "#0b7a62", ink: "#fff", light: "#4fd1ae", shape: "M-.85-.85H.85V.85H-.85Z" },
  { colour: "#e29ac6", ink: "#33122a", light: "#eaa9d2", shape: "M0 1L1-.85H-1Z" },
  { colour: "#2e2a3a", ink: "#fff", light: "#c9c4dc", shape: "M-.35-1H.35V-.35H1V.35H.35V1H-.35V.35H-1V-.35H-.35Z" },
];
const NOBODY: SeatLook = { colour: "#a39c8a", ink: "#26221a", light: "#b5ae9c", shape: "M-1-.35H1V.35H-1Z" };

/** A number that is no seat gets the look of what belongs to nobody. */
export function seatLook(seat: Seat): SeatLook {
  return LOOKS[seat] ?? NOBODY;
}

export function SeatMark({ seat, size = 12 }: { seat: Seat; size?: number }): JSX.Element {
  const { light, shape } = seatLook(seat);
  return (
    <svg width={size} height={size} viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={shape} fill={light} />
    </svg>
  );
}
