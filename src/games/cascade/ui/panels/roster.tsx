/** A list of the seat's units with their orders, the idle ones first. */
import type { JSX } from "preact";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { orderOf, stanceOf } from "../orders/draft.ts";
import { capitalise, describeOrder, placeName, unitName } from "../words.ts";
import { UnitSymbol } from "./symbol.tsx";

const MOST_ROWS = 60;

export function Roster({ desk, units }: { desk: Desk; units: readonly KnownUnit[] }): JSX.Element {
  const [view, draft] = [desk.view.value, desk.draft.value];
  const idle = new Set(desk.idleUnits.value.map(({ id }) => id));
  const rows = units.toSorted((a, b) => Number(idle.has(b.id)) - Number(idle.has(a.id))).slice(0, MOST_ROWS);
  return (
    <ul class="rows">
      {rows.map((unit) => {
        const order = orderOf(draft, unit);
        const post = `${idle.has(unit.id) ? "Idle" : capitalise(stanceOf(draft, unit))} at ${placeName(view, unit.tile)}`;
        return (
          <li key={unit.id}>
            <button type="button" class="quiet" onClick={() => desk.takeUp(unit)}>
              <UnitSymbol kind={unit.type.kind} seat={unit.owner} />
              <span class="row-text">
                <b>{unitName(view, unit)}</b>
                <small class={idle.has(unit.id) ? "warn" : "muted"}>{order ? describeOrder(view, order) : post}</small>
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
