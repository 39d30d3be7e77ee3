/** A unit's symbol on its seat's colour, for lists and buttons. */
import type { JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import type { UnitKind } from "../../model/table.ts";
import { FRAME, SYMBOLS } from "../map/symbols.ts";

export function UnitSymbol({ kind, seat, size = 30 }: { kind: UnitKind; seat: Seat; size?: number }): JSX.Element {
  const { lines = "", solid } = SYMBOLS[kind];
  return (
    <svg width={size} height={0.75 * size} viewBox="-20 -15 40 30" aria-hidden="true">
      <rect x={-20} y={-15} width={40} height={30} rx={4} fill={seatLook(seat).colour} />
      <path d={FRAME} fill="#fbf6e6" />
      <path d={FRAME + lines} fill="none" stroke="#171b21" stroke-width={2} stroke-linejoin="round" />
      {solid && <path d={solid} fill="#171b21" />}
    </svg>
  );
}
