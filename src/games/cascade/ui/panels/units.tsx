/** The units in hand: what they are, their orders in words, and the controls that change those. */
import { Factory, Layers, UserPlus, X } from "lucide-preact";
import type { JSX } from "preact";
import { initiativeOf } from "../../model/initiative.ts";
import { allowance } from "../../model/movement.ts";
import { isCutOff, STANCES } from "../../model/pieces.ts";
import type { KnownUnit } from "../../view/view.ts";
import { census } from "../dispatch-words.ts";
import type { Desk } from "../orders/desk.ts";
import { orderOf, stanceOf } from "../orders/draft.ts";
import { enlist, planOf } from "../orders/groups.ts";
import type { Outlook } from "../orders/outlook.ts";
import { ownStack, toggle } from "../orders/selection.ts";
import { capitalise, count, placeName, ROLES, STANCE_MEANINGS, unitName } from "../words.ts";
import { DangerClose } from "./barrage.tsx";
import { Commands } from "./commands.tsx";
import { ConditionEditor } from "./condition.tsx";
import { OrderStack } from "./order-stack.tsx";
import { Roster } from "./roster.tsx";
import { StandingOrders } from "./standing.tsx";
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
  const briefed = desk.briefed.value;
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
              {unit.unsupplied > 0 && <b class="bad"> · {isCutOff(unit) ? "cut off" : "out of supply"}</b>}
            </span>
          )}
          {!lone && <span class="muted">{census(units)}</span>}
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
      <Attach desk={desk} />
      {lone && <OrderStack desk={desk} unit={briefed[0]} />}
      <Commands desk={desk} units={briefed} />
      {lone && order && <ConditionEditor desk={desk} unit={unit} order={order} />}
      {strike && <StrikeCard view={view} strike={strike} />}
      {strike && <DangerClose desk={desk} strike={strike} />}
      <StandingOrders desk={desk} units={briefed} />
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
              " Scouts, guns and the unarmed never react."}
          </p>
        )}
      </div>
      {home?.owner === view.seat && (
        <button type="button" onClick={() => desk.openCity(home.tile)}>
          <Factory size={15} /> Build in {home.name}
        </button>
      )}
      {lone ? <Figures desk={desk} unit={unit} /> : <Roster desk={desk} units={briefed} />}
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

/** Offered while a group's panel is open beneath the selection. */
function Attach({ desk }: { desk: Desk }): JSX.Element | null {
  const group = desk.group.value;
  const units = group ? enlist(desk.briefed.value, group) : [];
  if (!group || units.length === 0) return null;
  return (
    <button type="button" onClick={() => desk.give({ units }) && desk.openGroup(group)}>
      <UserPlus size={15} /> Attach to {planOf(desk.foreseen.value, group)?.name}
    </button>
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
