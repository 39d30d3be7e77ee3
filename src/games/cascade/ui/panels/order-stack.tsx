/** A unit's whole order stack in plain words, from the top down. A unit that is commanded by hand has one line. */
import type { JSX } from "preact";
import { isFixed } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import { mandateOf } from "../../view/mandate.ts";
import type { KnownUnit } from "../../view/view.ts";
import { describePosture, describeSanctions, postureSource, REFLEXES } from "../duty-words.ts";
import { answersToOne } from "../orders/answers.ts";
import type { Desk } from "../orders/desk.ts";
import { capitalise, describeOrder, placeName } from "../words.ts";
import { Answers } from "./dispatch.tsx";

/** `unit` has the draft written into it. */
export function OrderStack({ desk, unit }: { desk: Desk; unit: KnownUnit }): JSX.Element {
  const view = desk.foreseen.value;
  const { order, duty } = unit;
  const mandate = mandateOf(view, unit);
  const task = order
    ? `${describeOrder(view, order)}.`
    : duty.salvo && `Fire the second salvo on ${placeName(view, duty.salvo.aim)}.`;
  if (!mandate) {
    return (
      <p class={task ? "order-words" : "order-words muted"} role="status">
        {task ?? adviceFor(unit)}
      </p>
    );
  }
  const { posture } = mandate;
  const call = order ? undefined : duty.call;
  const top = duty.reflex ? "Reflex" : task ? "Task" : "Posture";
  const level = (name: string, words: JSX.Element | string | undefined): JSX.Element => (
    <div class={name === top ? "top" : undefined}>
      <dt>{name}</dt>
      <dd class={words ? undefined : "muted"}>{words || "None"}</dd>
    </div>
  );
  return (
    <dl class="order-stack" aria-label="Order stack">
      {duty.reflex && level("Reflex", `${REFLEXES[duty.reflex]}.`)}
      {level("Task", task)}
      {level(
        "Posture",
        posture && (
          <>
            {capitalise(describePosture(view, posture))}. <small class="muted">{postureSource(unit, mandate)}.</small>
          </>
        ),
      )}
      {level("Sanctions", describeSanctions(unit, mandate))}
      {call &&
        level(
          "Call",
          <>
            Fire on {placeName(view, call.aim)}:{" "}
            {{ approve: "approved", deny: "denied", none: "unanswered" }[call.answer ?? "none"]}.
            <Answers answers={answersToOne(desk, "call", { tile: call.aim, units: [unit] })} />
          </>,
        )}
    </dl>
  );
}

function adviceFor(unit: KnownUnit): string {
  if (isFixed(unit)) return "Fixed here, and extending supply.";
  if (unit.type === UNITS.bomber) return "No order. Pick an enemy to bombard, or a friendly city to fly to.";
  if (unit.type === UNITS.cadre) return "No order. Pick a captured city for it to integrate.";
  if (unit.type === UNITS.depot) return "No order. March it near the edge of your supply, and fix it there.";
  return "No order. Pick a tile to march there, or an enemy to strike it.";
}
