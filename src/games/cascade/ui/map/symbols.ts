/** The military symbol of each kind of unit, as SVG paths in a frame 30 wide and 20 high about the origin. */
import type { Stance } from "../../model/pieces.ts";
import type { UnitKind } from "../../model/table.ts";

export const FRAME = "M-15-10H15V10H-15Z";

export const SYMBOLS: Readonly<Record<UnitKind, { readonly lines?: string; readonly solid?: string }>> = {
  scout: { lines: "M-15 10L15-10" },
  militia: { lines: "M-7 5.5V-5.5L0 3L7-5.5V5.5" },
  infantry: { lines: "M-15 10L15-10M-15-10L15 10" },
  antitank: { lines: "M-15 10L0-10L15 10" },
  armour: { lines: "M-5-5H5A5 5 0 0 1 5 5H-5A5 5 0 0 1-5-5Z" },
  battery: { solid: "M-4.5 0A4.5 4.5 0 1 0 4.5 0A4.5 4.5 0 1 0-4.5 0Z" },
  rockets: { lines: "M-5.5-2.5L0-7L5.5-2.5M-5.5 1.5L0-3L5.5 1.5", solid: "M-3 5A3 3 0 1 0 3 5A3 3 0 1 0-3 5Z" },
  bomber: { solid: "M0 0L-8.5-4.5A4.7 4.7 0 1 0-8.5 4.5L8.5-4.5A4.7 4.7 0 1 1 8.5 4.5Z" },
  flak: { lines: "M-15 10Q0-13 15 10" },
  cadre: { lines: "M-5.5 7V-6.5", solid: "M-5.5-7H8L4.5-3L8 1H-5.5Z" },
  depot: { lines: "M-15 4H15", solid: "M-8-6H-1V1H-8ZM1-6H8V1H1Z" },
};

/** A fixed Depot stands on a solid footing. */
export const FIXED_DEPOT = { lines: "M-15 4H15", solid: `${SYMBOLS.depot.solid}M-15 4H15V10H-15Z` };

/** Small marks in the square from -1 to 1: a drop for supply, a flame for Unrest, and a shield for a garrison. */
export const DROP = "M0-1C.3-.5.72-.1.72.3A.72.7 0 0 1-.72.3C-.72-.1-.3-.5 0-1Z";
export const FLAME =
  "M0 1C-.9 1-1 .1-.8-.5L-.42-.05C-.45-.5-.2-.8.15-1.1C.1-.6.3-.4.42-.1L.78-.6C1 .1.9 1 0 1ZM0 .8C.4.8.35.4 0 .1C-.35.4-.4.8 0 .8Z";
export const SHIELD = "M0-.95L.8-.65V.05C.8.5.4.8 0 1C-.4.8-.8.5-.8.05V-.65Z";

/** Each Stance as a small stroke about the origin. */
export const STANCE_SIGNS: Readonly<Record<Stance, string>> = {
  advance: "M-3 2L0-2L3 2",
  hold: "M-3 0H3",
  entrench: "M-3.5 2H-1.7V-2H1.7V2H3.5",
  withdraw: "M-3-2L0 2L3-2",
};
