/** The editors for the standing orders of the units in hand. They stay folded away until they are asked for. */
import { ArrowUpRight, ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { DEFAULT_SANCTIONS, defaultRole, ROLES } from "../../model/duty.ts";
import type { End } from "../../model/orders.ts";
import { UNITS } from "../../model/table.ts";
import { mandateOf } from "../../view/mandate.ts";
import { unitFault } from "../../view/unit-faults.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { enlist, formUp, freshGroup, type Group, groupOf, groupsOf } from "../orders/groups.ts";
import { capitalise } from "../words.ts";
import { Choice, numbers, shared } from "./choice.tsx";
import { PostureEditor } from "./posture.tsx";
import { SanctionsEditor } from "./sanctions.tsx";

interface EditorProps {
  readonly desk: Desk;
  /** With the draft written into them. */
  readonly units: readonly KnownUnit[];
}

const ENDS: Readonly<Record<End["is"], string>> = {
  arrival: "On arrival",
  turn: "On a turn",
  contact: "On contact",
  weak: "When weak",
  targetGone: "When the target is gone",
};

export function StandingOrders({ desk, units }: EditorProps): JSX.Element {
  const view = desk.foreseen.value;
  const open = desk.unfolded.value;
  const tasked = units.filter(({ order }) => order);
  const beneath = (unit: KnownUnit) =>
    mandateOf(view, { ...unit, duty: { ...unit.duty, sanctions: undefined } })?.sanctions ?? DEFAULT_SANCTIONS.none;
  return (
    <section class="form" aria-label="Standing orders">
      <button type="button" class="quiet fold" aria-expanded={open} onClick={() => (desk.unfolded.value = !open)}>
        {open ? <ChevronDown size={15} /> : <ChevronRight size={15} />}
        <span class="eyebrow">Standing orders</span>
        <small class="muted">optional</small>
      </button>
      {open && (
        <>
          {tasked.length > 0 && <EndEditor desk={desk} units={tasked} />}
          <PostureEditor
            desk={desk}
            label="Posture"
            posture={shared(units.map(({ duty }) => duty.posture ?? null))}
            none={units.some(groupOf) ? "As its group" : "None"}
            write={(posture) => desk.ordersFor(() => ({ posture: posture ?? null }))}
          />
          <SanctionsEditor
            shown={[
              "engagement",
              "risk",
              "seize",
              ...(units.some(({ type }) => type === UNITS.rockets) ? (["fires"] as const) : []),
            ]}
            subjects={units.map((unit) => ({ given: unit.duty.sanctions, beneath: beneath(unit) }))}
            onChange={(revise) =>
              desk.give(desk.ordersFor(({ duty }) => ({ sanctions: revise(duty.sanctions) ?? null })))
            }
          />
          <GroupEditor desk={desk} units={units} />
        </>
      )}
    </section>
  );
}

function EndEditor({ desk, units }: EditorProps): JSX.Element {
  const view = desk.view.value;
  const { horizon } = view.opening.schedule;
  const end = shared(units.map(({ order }) => order?.until ?? null));
  const ended = ({ order }: KnownUnit, until: End | undefined) => ({ order: order && { ...order, until } });
  const set = (until: End | undefined): void => {
    desk.give(desk.ordersFor((unit) => (unit.order ? ended(unit, until) : undefined)));
  };
  const usual = (is: End["is"]): End =>
    is === "turn" ? { is, turn: Math.min(horizon + 1, view.turn + 3) } : is === "weak" ? { is, below: 50 } : { is };
  const kinds = Object.keys(ENDS) as End["is"][];
  const barred = (is: End["is"]): boolean =>
    units.every((unit) => unitFault(view, { unit: unit.id, ...ended(unit, usual(is)) }));
  return (
    <>
      <Choice
        label="Task ends"
        value={end === null ? "" : end?.is}
        options={[["", "When done"], ...kinds.map((is) => [is, ENDS[is], barred(is)] as const)]}
        onChoose={(value) => set(kinds.filter((is) => is === value).map(usual)[0])}
      />
      {end?.is === "turn" && (
        <Choice
          label="Turn"
          value={`${end.turn}`}
          options={numbers(Math.min(end.turn, view.turn + 1), Math.max(end.turn, horizon), 1, String)}
          onChoose={(turn) => set({ is: "turn", turn: Number(turn) })}
        />
      )}
      {end?.is === "weak" && (
        <Choice
          label="Strength"
          value={`${end.below}`}
          options={numbers(5, 100, 5, (strength) => `Below ${strength}`)}
          onChoose={(below) => set({ is: "weak", below: Number(below) })}
        />
      )}
    </>
  );
}

function GroupEditor({ desk, units }: EditorProps): JSX.Element {
  const view = desk.foreseen.value;
  const groups = groupsOf(view);
  const keyOf = (group: Group | undefined): string => (group ? `${group.is} ${group.id}` : "");
  const group = shared(units.map(groupOf));
  const choose = (value: string): void => {
    const chosen = groups.find((each) => keyOf(each) === value);
    if (chosen) desk.give({ units: enlist(units, chosen) });
    else if (value === "front") desk.askFront(units);
    else if (value === "") desk.tell({ formation: null, posting: null, role: null });
    else {
      const fresh = freshGroup([view, desk.view.value], "formation");
      if (desk.give(formUp(units, fresh))) desk.openGroup(fresh);
    }
  };
  const usualRole = shared(units.map(({ type }) => defaultRole(type)));
  return (
    <>
      <Choice
        label="Group"
        value={shared(units.map((unit) => keyOf(groupOf(unit))))}
        options={[
          ["", "None"],
          ...groups.map((each) => [keyOf(each), each.name] as const),
          ["formation", "New Formation"],
          ["front", "Open a front…"],
        ]}
        onChoose={choose}
      >
        {group && (
          <button
            type="button"
            aria-label="Open the group"
            title="Open the group"
            onClick={() => desk.openGroup(group)}
          >
            <ArrowUpRight size={14} />
          </button>
        )}
      </Choice>
      {group?.is === "formation" && (
        <Choice
          label="Role"
          value={shared(units.map(({ duty }) => duty.role ?? ""))}
          options={[
            ["", usualRole ? `Usual: ${capitalise(usualRole)}` : "Usual"],
            ...ROLES.map((role) => [role, capitalise(role)] as const),
          ]}
          onChoose={(value) => desk.tell({ role: ROLES.find((role) => role === value) ?? null })}
        />
      )}
    </>
  );
}
