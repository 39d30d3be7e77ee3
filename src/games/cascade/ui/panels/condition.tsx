/** Edits an order's condition and the alternative that goes with it. */
import { Crosshair, GitBranch, X } from "lucide-preact";
import type { JSX } from "preact";
import { aimOf } from "../../command/conditions.ts";
import type { Action, Condition, Order } from "../../model/orders.ts";
import { STANCES } from "../../model/pieces.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import type { Verb } from "../orders/intent.ts";
import { capitalise, count, describeAction, percent, placeName } from "../words.ts";

const CONDITIONS: Readonly<Record<Condition["is"], string>> = {
  held: "an enemy holds",
  clear: "no enemy is on",
  friendly: "a friend stands on",
  threatened: "an enemy is within",
  weak: "its strength is below",
  unlikely: "its chance is below",
  outmatched: "its share is below",
};
const KINDS = Object.keys(CONDITIONS) as Condition["is"][];
const VERBS: readonly Verb[] = ["move", "tile", "unit"];

export function ConditionEditor({ desk, unit, order }: { desk: Desk; unit: KnownUnit; order: Order }): JSX.Element {
  const view = desk.view.value;
  const { alternative, ...plain } = order;
  const attacks = order.do === "attackTile" || order.do === "attackUnit";
  const revise = (when: Condition, action: Action): void =>
    desk.tell({ order: { ...plain, alternative: { when, action } } });
  const usual = (is: Condition["is"]): Condition => {
    if (is === "threatened") return { is, within: 2 };
    if (is === "weak") return { is, below: 50 };
    if (is === "unlikely" || is === "outmatched") return { is, below: 400 };
    return { is, tile: (order.do === "move" ? order.via.at(-1) : aimOf(view, order)) ?? unit.tile };
  };
  if (!alternative) {
    const first = usual(attacks ? "outmatched" : order.do === "move" ? "held" : "threatened");
    return (
      <button type="button" onClick={() => revise(first, { do: "stand", stance: "entrench" })}>
        <GitBranch size={15} /> Add a condition
      </button>
    );
  }

  const { when, action } = alternative;
  const aim = desk.aim.value;
  const strike = unit.type.kind === "rockets" ? "barrage" : unit.type.range > 0 ? "bombard" : "attack";
  const verbs = { move: "march to…", tile: `${strike} a tile…`, unit: `${strike} a unit…` };
  const choose = (choice: string): void => {
    const stance = STANCES.find((each) => each === choice);
    const otherwise = VERBS.find((each) => each === choice);
    if (stance) revise(when, { do: "stand", stance });
    else if (otherwise) desk.takeAim({ otherwise });
  };
  return (
    <fieldset class="condition" aria-label="Condition">
      <span>If</span>
      <select
        aria-label="If"
        value={when.is}
        onChange={({ currentTarget }) => revise(usual(KINDS[currentTarget.selectedIndex]), action)}
      >
        {KINDS.map((is) => (
          <option key={is} value={is} disabled={!attacks && (is === "unlikely" || is === "outmatched")}>
            {CONDITIONS[is]}
          </option>
        ))}
      </select>
      {"tile" in when ? (
        <button
          type="button"
          title="Pick another tile"
          aria-pressed={aim === "condition"}
          onClick={() => desk.takeAim("condition")}
        >
          <Crosshair size={13} /> {placeName(view, when.tile)}
        </button>
      ) : (
        <Threshold when={when} onChange={(changed) => revise(changed, action)} />
      )}
      <span>then</span>
      <select
        aria-label="Then"
        value={typeof aim === "object" ? aim.otherwise : action.do === "stand" ? action.stance : ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {action.do !== "stand" && <option value="">{describeAction(view, action)}</option>}
        {STANCES.map((stance) => (
          <option key={stance} value={stance}>
            stay in {capitalise(stance)}
          </option>
        ))}
        {VERBS.map((verb) => (
          <option key={verb} value={verb}>
            {verbs[verb]}
          </option>
        ))}
      </select>
      <button type="button" class="quiet" aria-label="Remove the condition" onClick={() => desk.tell({ order: plain })}>
        <X size={14} /> Remove
      </button>
    </fieldset>
  );
}

type Measured = Exclude<Condition, { tile: number }>;

/** A choice of round figures, so that no limit can be out of range. */
function Threshold({ when, onChange }: { when: Measured; onChange(when: Measured): void }): JSX.Element {
  const [value, step, steps] =
    when.is === "threatened" ? [when.within, 1, 8] : [when.below, when.is === "weak" ? 5 : 50, 20];
  const label = (limit: number): string =>
    when.is === "threatened" ? count(limit, "tile") : when.is === "weak" ? `${limit}` : percent(limit);
  const change = (limit: number): void =>
    onChange(when.is === "threatened" ? { ...when, within: limit } : { ...when, below: limit });
  return (
    <select aria-label="Limit" value={value} onChange={({ currentTarget }) => change(Number(currentTarget.value))}>
      {Array.from({ length: steps }, (_, index) => (index + 1) * step).map((limit) => (
        <option key={limit} value={limit}>
          {label(limit)}
        </option>
      ))}
    </select>
  );
}
