/** The units in hand: what they are, their orders in words, and the controls that change those. */
import { Ban, Crosshair, Factory, Footprints, Layers, MapPinPlus, Shield, Shovel, Swords, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { initiativeOf } from "../../model/initiative.ts";
import { allowance } from "../../model/movement.ts";
import { STANCES } from "../../model/pieces.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { orderOf, stanceOf } from "../orders/draft.ts";
import type { Aim } from "../orders/intent.ts";
import type { Outlook } from "../orders/outlook.ts";
import { ownStack, toggle } from "../orders/selection.ts";
import { capitalise, count, describeOrder, placeName, ROLES, STANCE_MEANINGS, unitName } from "../words.ts";
import { ConditionEditor } from "./condition.tsx";
import { Roster } from "./roster.tsx";
import { StrikeCard } from "./strike.tsx";
import { UnitSymbol } from "./symbol.tsx";

export function UnitPanel({ desk, outlook }: { desk: Desk; outlook: Outlook }): JSX.Element {
  const [view, draft, units] = [desk.view.value, desk.draft.value, desk.selected.value];
  const [unit] = units;
  const lone = units.length === 1;
  const order = orderOf(draft, unit);
  const stance = STANCES.find((each) => units.every((other) => stanceOf(draft, other) === each));
  const home = view.board.cities.get(unit.tile);
  const strike = outlook.ordered.value;
  return (
    <section class="stack-of" aria-label="Selection">
      <header class="unit-head">
        {lone ? <UnitSymbol kind={unit.type.kind} seat={unit.owner} size={46} /> : <Layers size={28} />}
        <div>
          <h2>{lone ? unitName(view, unit) : count(units.length, "unit")}</h2>
          {lone && (
            <span class="muted">
              at {placeName(view, unit.tile)} · strength {unit.strength}
              {unit.disorder > 0 && ` · disorder ${unit.disorder}`}
              {unit.works > 0 && ` · works ${unit.works}`}
            </span>
          )}
        </div>
        <button
          type="button"
          class="quiet"
          aria-label="Deselect"
          title="Deselect (Escape)"
          onClick={() => desk.select([])}
        >
          <X size={16} />
        </button>
      </header>
      <StackPicker desk={desk} />
      {lone && (
        <p class={order ? "order-words" : "order-words muted"} role="status">
          {order ? `${describeOrder(view, order)}.` : "No order. Pick a tile to march there, or an enemy to strike it."}
        </p>
      )}
      <Commands desk={desk} />
      {lone && order && <ConditionEditor desk={desk} unit={unit} order={order} />}
      {strike && <StrikeCard view={view} strike={strike} />}
      <div>
        <h3 class="eyebrow">Stance</h3>
        <fieldset class="segments" aria-label="Stance">
          {STANCES.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === stance}
              title={STANCE_MEANINGS[each]}
              onClick={() => desk.adopt(each)}
            >
              {capitalise(each)}
            </button>
          ))}
        </fieldset>
        {stance && (
          <p class="note">
            {STANCE_MEANINGS[stance]}
            {(stance === "hold" || stance === "entrench") &&
              units.some(({ type }) => !type.line || type.range > 0) &&
              " Scouts and guns never react."}
          </p>
        )}
      </div>
      {home?.owner === view.seat && (
        <button type="button" onClick={() => desk.openCity(home.tile)}>
          <Factory size={15} /> Build in {home.name}
        </button>
      )}
      {lone ? <Figures desk={desk} unit={unit} /> : <Roster desk={desk} units={units} />}
    </section>
  );
}

/** The rest of the stack, when everything in hand stands on one tile. */
function StackPicker({ desk }: { desk: Desk }): JSX.Element | null {
  const [view, units] = [desk.view.value, desk.selected.value];
  const stack = ownStack(view, units[0].tile);
  if (stack.length < 2 || !units.every((unit) => stack.includes(unit))) return null;
  return (
    <fieldset class="segments" aria-label="Stack">
      {stack.map((unit) => (
        <button
          key={unit.id}
          type="button"
          aria-label={unitName(view, unit)}
          title={unitName(view, unit)}
          aria-pressed={units.includes(unit)}
          onClick={({ shiftKey }) => desk.select(shiftKey ? toggle(desk.selection.value, [unit]) : [unit.id])}
        >
          <UnitSymbol kind={unit.type.kind} seat={unit.owner} size={24} /> {unit.id}
        </button>
      ))}
      <button type="button" title="The whole stack (S)" onClick={() => desk.select(stack.map(({ id }) => id))}>
        All
      </button>
    </fieldset>
  );
}

function Commands({ desk }: { desk: Desk }): JSX.Element {
  const units = desk.selected.value;
  const strike = units.every(({ type }) => type.range > 0) ? "Bombard" : "Attack";
  const aiming = (aim: Aim, title: string, children: ComponentChildren): JSX.Element => (
    <button type="button" title={title} aria-pressed={desk.aim.value === aim} onClick={() => desk.takeAim(aim)}>
      {children}
    </button>
  );
  return (
    <fieldset class="commands" aria-label="Orders">
      {aiming("move", "March to a tile, even onto friends (M)", [<Footprints key="icon" size={16} />, "March"])}
      {aiming("waypoint", "Add waypoints to the march (W)", [<MapPinPlus key="icon" size={16} />, "Waypoint"])}
      {aiming("tile", "Strike whoever is on a tile (A)", [<Swords key="icon" size={16} />, `${strike} tile`])}
      {aiming("unit", "Strike one enemy, wherever it goes (T)", [<Crosshair key="icon" size={16} />, `${strike} unit`])}
      <button
        type="button"
        title="Stay here this turn, ready to react and support (H)"
        onClick={() => desk.standIn("hold")}
      >
        <Shield size={16} /> Stay
      </button>
      <button
        type="button"
        title="Stay here and entrench until told otherwise (E)"
        onClick={() => desk.standIn("entrench")}
      >
        <Shovel size={16} /> Dig in
      </button>
      <button
        type="button"
        title="Cancel the order (Delete)"
        disabled={!units.some((unit) => orderOf(desk.draft.value, unit))}
        onClick={() => desk.tell({ order: null })}
      >
        <Ban size={16} /> Cancel order
      </button>
    </fieldset>
  );
}

function Figures({ desk, unit }: { desk: Desk; unit: KnownUnit }): JSX.Element {
  const { board, turn } = desk.view.value;
  const { type } = unit;
  const figures = [
    ["Attack", type.attack],
    ["v. Armour", type.attackArmour],
    ["Move points", allowance(unit)],
    ["Defence", type.defence],
    ["v. Armour", type.defenceArmour],
    ["Initiative", initiativeOf(board, unit, turn, orderOf(desk.draft.value, unit)?.do === "move")],
  ];
  return (
    <div>
      <h3 class="eyebrow">{type.name}</h3>
      <dl class="figures">
        {figures.map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{ROLES[type.kind]}</p>
    </div>
  );
}
