/** The Dispatch: where a turn starts. Each item leads to the map, and leaves the list once it is answered. */
import { useSignal } from "@preact/signals";
import { Check, MapPin, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Matter } from "../../view/dispatch/matter.ts";
import type { Dispatch, Item } from "../../view/dispatch.ts";
import { wordingOf } from "../dispatch-words.ts";
import { type Answer, answersToAll, answersToOne } from "../orders/answers.ts";
import type { Desk } from "../orders/desk.ts";
import { note, quietTurns } from "../orders/notes.ts";
import { count } from "../words.ts";

interface DispatchProps {
  readonly desk: Desk;
  readonly names: readonly string[];
}

/** The matters of one item that are listed before the rest are asked for. */
const FIRST_LINES = 2;

export function DispatchPanel({ desk, names, dispatch }: DispatchProps & { dispatch: Dispatch }): JSX.Element {
  const { items, waiting } = dispatch;
  return (
    <section class="dispatch" aria-label="Dispatch">
      {items.map((item) => (
        <Card key={item.cause} desk={desk} names={names} item={item} />
      ))}
      {waiting > 0 && <p class="note">{count(waiting, "more item")} to come as these are answered.</p>}
      {items.length === 0 && (
        <p class="all-clear">
          <Check size={16} /> Nothing needs you. Commit the turn when you are ready.
        </p>
      )}
    </section>
  );
}

function Card({ desk, names, item }: DispatchProps & { item: Item }): JSX.Element {
  const view = desk.foreseen.value;
  const { cause, matters } = item;
  const { tone, title, detail } = wordingOf(view, names, item);
  const whole = useSignal(false);
  const listed = whole.value || matters.length <= FIRST_LINES + 1 ? matters : matters.slice(0, FIRST_LINES);
  const showNext = (): void => {
    const tiles = [...new Set(matters.map(({ tile }) => tile))];
    desk.show(tiles[(tiles.indexOf(desk.spotlight.value ?? -1) + 1) % tiles.length]);
  };
  const line = (matter: Matter, index: number): JSX.Element => (
    <li key={index}>
      <button type="button" class="quiet" title="Show on the map" onClick={() => desk.show(matter.tile)}>
        {typeof detail === "function" && detail(matter)}
      </button>
      <Answers answers={answersToOne(desk, cause, matter)} />
    </li>
  );
  const turns = quietTurns(cause);
  const answers = answersToAll(desk, item);
  return (
    <article data-tone={tone} aria-label={title}>
      <header>
        <button type="button" class="quiet" title="Show on the map; again for the next" onClick={showNext}>
          <b>{title}</b> <MapPin size={13} />
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={`Put aside: ${title}`}
          title={turns === 1 ? "Put aside for this turn" : `Put aside for ${turns} turns`}
          onClick={() => (desk.notes.value = note(desk.notes.value, view.turn, item))}
        >
          <X size={15} />
        </button>
      </header>
      {typeof detail === "function" ? <ul>{listed.map(line)}</ul> : detail && <p>{detail}</p>}
      {(cause === "threat" || cause === "unrest") && answers.length === 0 && <p>Nobody can be sent in time.</p>}
      <Answers
        answers={[
          ...answers,
          ...(typeof detail === "function" && listed !== matters
            ? [
                {
                  label: `${matters.length - listed.length} more`,
                  meaning: "List them all",
                  run: () => (whole.value = true),
                },
              ]
            : []),
        ]}
      />
    </article>
  );
}

export function Answers({ answers }: { answers: readonly Answer[] }): JSX.Element | null {
  if (answers.length === 0) return null;
  return (
    <div class="answers">
      {answers.map(({ label, meaning, run }) => (
        <button key={label} type="button" title={meaning} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}
