/** A list of the seat's units with their orders, the idle ones first. */
import type { JSX } from "preact";
import type { KnownUnit } from "../../view/view.ts";
import { describeDuty } from "../duty-words.ts";
import type { Desk } from "../orders/desk.ts";
import { capitalise, placeName, unitName } from "../words.ts";
import { UnitSymbol } from "./symbol.tsx";

const MOST_ROWS = 60;

/** `units` have the draft written into them. */
export function Roster({ desk, units }: { desk: Desk; units: readonly KnownUnit[] }): JSX.Element {
  const view = desk.foreseen.value;
  const idle = new Set(desk.idleUnits.value.map(({ id }) => id));
  const rows = units.toSorted((a, b) => Number(idle.has(b.id)) - Number(idle.has(a.id))).slice(0, MOST_ROWS);
  return (
    <ul class="rows">
      {rows.map((unit) => {
        const post = `${idle.has(unit.id) ? "Idle" : capitalise(unit.stance)} at ${placeName(view, unit.tile)}`;
        return (
          <li key={unit.id}>
            <button type="button" class="quiet" onClick={() => desk.takeUp(unit)}>
              <UnitSymbol kind={unit.type.kind} seat={unit.owner} />
              <span class="row-text">
                <b>{unitName(view, unit)}</b>
                <small class={idle.has(unit.id) ? "warn" : "muted"}>{describeDuty(view, unit) ?? post}</small>
              </span>
              <span class="meter" title={`Strength ${unit.strength}`}>
                <i style={`width:${unit.strength}%`} />
              </span>
            </button>
          </li>
        );
      })}
      {units.length > rows.length && <li class="note">and {units.length - rows.length} more</li>}
    </ul>
  );
}
