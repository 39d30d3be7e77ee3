/** The strips around the map: the seat's state along the top, and the tools and prompts that float over it. */
import type { Signal } from "@preact/signals";
import { Factory, Redo2, SkipForward, SquareDashedMousePointer, Undo2, Users } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { redo, undo } from "../orders/draft.ts";
import type { Aim } from "../orders/intent.ts";
import { income } from "../orders/production.ts";
import { type Projector, SPEEDS } from "../story/projector.ts";

export function Ledger({ view }: { view: View }): JSX.Element {
  const { horizon } = view.opening.schedule;
  const earned = income(view);
  const pool = (name: string, icon: JSX.Element, held: number, gain: number): JSX.Element => (
    <span class="pool" title={`${held} ${name}, and ${gain} more each turn`}>
      {icon}
      <span class="muted">{name}</span>
      <b>{held}</b>
      <small class="good">+{gain}</small>
    </span>
  );
  return (
    <>
      <h1>
        Turn {view.outcome ? view.turn - 1 : view.turn} <small class="muted">of {horizon}</small>
      </h1>
      {pool("Works", <Factory size={16} />, view.works, earned.works)}
      {pool("Manpower", <Users size={16} />, view.manpower, earned.manpower)}
    </>
  );
}

export function Tools({ desk }: { desk: Desk }): JSX.Element {
  const { past, future } = desk.history.value;
  const step = (label: string, keys: string, able: boolean, to: typeof undo, icon: ComponentChildren): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      title={`${label} (${keys})`}
      disabled={!able || desk.locked.value}
      onClick={() => desk.turnTo(to)}
    >
      {icon}
    </button>
  );
  const mode = (label: string, keys: string, on: Signal<boolean>, icon: ComponentChildren): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      title={`${label} (${keys})`}
      aria-pressed={on.value}
      onClick={() => (on.value = !on.value)}
    >
      {icon}
    </button>
  );
  return (
    <div class="tools">
      {step("Undo", "Ctrl+Z", past.length > 0, undo, <Undo2 size={17} />)}
      {step("Redo", "Ctrl+Y", future.length > 0, redo, <Redo2 size={17} />)}
      {mode("Select a box", "Shift+Drag", desk.drawsBox, <SquareDashedMousePointer size={17} />)}
    </div>
  );
}

const PROMPTS: Readonly<Record<Extract<Aim, string>, string | undefined>> = {
  obvious: undefined,
  move: "Pick the tile to march to.",
  waypoint: "Pick each waypoint in turn.",
  tile: "Pick the tile to strike.",
  unit: "Pick the enemy to strike.",
  raid: "Pick the enemy city to raid.",
  condition: "Pick the tile that the condition watches.",
};

/** Why an order was refused, or else what the next pick is for. */
export function Prompt({ desk }: { desk: Desk }): JSX.Element {
  const aim = desk.aim.value;
  const aiming = typeof aim === "string" ? PROMPTS[aim] : `Alternative: ${PROMPTS[aim.otherwise]}`;
  const prompt = desk.question.value?.prompt ?? aiming;
  return (
    <>
      {desk.notice.value && (
        <p class="banner refusal" role="alert">
          {desk.notice.value}
        </p>
      )}
      {prompt && (
        <p class="banner" role="status">
          {prompt}
          <button type="button" onClick={() => desk.backOut()}>
            {aim === "waypoint" ? "Done" : "Cancel"}
          </button>
        </p>
      )}
    </>
  );
}

export function PlaybackBar({ projector }: { projector: Projector }): JSX.Element | null {
  if (!projector.running.value) return null;
  return (
    <fieldset class="banner playback" aria-label="Playback">
      <Progress share={projector.progress} />
      {SPEEDS.map((speed) => (
        <button
          key={speed}
          type="button"
          aria-pressed={speed === projector.speed.value}
          onClick={() => (projector.speed.value = speed)}
        >
          {speed}×
        </button>
      ))}
      <button type="button" title="Skip (Space)" onClick={() => projector.stop()}>
        <SkipForward size={14} /> Skip
      </button>
    </fieldset>
  );
}

/** Apart from the bar, so that only this is rendered again in every frame. */
function Progress({ share }: { share: Signal<number> }): JSX.Element {
  return (
    <span class="meter">
      <i style={`width:${100 * share.value}%`} />
    </span>
  );
}
