/** What each agent weighed before it gave one turn's orders. */
import { MapPin } from "lucide-preact";
import type { JSX } from "preact";
import type { Thought } from "../../core/agent.ts";
import type { Seat } from "../../core/game.ts";
import { SeatMark } from "../../ui/seats.tsx";
import { capitalised } from "../complaint.ts";
import type { Mind } from "../workers/host.ts";

/** More than anybody reads, and few enough that no trace can stall the page. */
const MAX_THOUGHTS = 200;
const VERDICTS: readonly Thought["verdict"][] = ["chosen", "blocked", "rejected"];

interface MindsProps {
  readonly mind: Mind;
  readonly turn: number;
  /** With a seat here, the other agents are left out. */
  readonly only: Seat | undefined;
  readonly names: readonly string[];
  readonly place: number | undefined;
  onPlace(place: number): void;
}

export function Minds({ mind, turn, only, names, place, onPlace }: MindsProps): JSX.Element {
  const sections = names.flatMap((name, seat) => {
    if (only !== undefined && seat !== only) return [];
    const thoughts = mind.traces[seat]?.thoughts ?? [];
    const failure = mind.failures.find((one) => one.seat === seat);
    return thoughts.length > 0 || failure ? { name, seat, thoughts, failure } : [];
  });
  return (
    <aside class="replay-minds" aria-label="AI's mind">
      {sections.length === 0 && <p class="muted">No AI left a note of its reasons for turn {turn}.</p>}
      {sections.map(({ name, seat, thoughts, failure }) => (
        <section key={seat}>
          <h2>
            <SeatMark seat={seat} /> {name}'s plan for turn {turn}
          </h2>
          {failure && <p class="bad">It passed: {failure.message}</p>}
          {VERDICTS.map((verdict) => (
            <Thoughts
              key={verdict}
              verdict={verdict}
              thoughts={thoughts.filter((thought) => thought.verdict === verdict)}
              place={place}
              onPlace={onPlace}
            />
          ))}
        </section>
      ))}
    </aside>
  );
}

interface ThoughtsProps extends Pick<MindsProps, "place" | "onPlace"> {
  readonly verdict: Thought["verdict"];
  readonly thoughts: readonly Thought[];
}

function Thoughts({ verdict, thoughts, place, onPlace }: ThoughtsProps): JSX.Element | null {
  if (thoughts.length === 0) return null;
  return (
    <>
      <h3>{capitalised(verdict)}</h3>
      <ul class={`replay-${verdict}`}>
        {thoughts.slice(0, MAX_THOUGHTS).map(({ goal, reason, score, at }, index) => (
          <li key={index}>
            <div>
              {capitalised(goal)}
              {reason && <small class="muted">{capitalised(reason)}</small>}
            </div>
            {score !== undefined && <span title="Score">{score.toLocaleString("en")}</span>}
            {at !== undefined && (
              <button
                type="button"
                class="quiet"
                aria-label={`Show on the map: ${goal}`}
                aria-pressed={at === place}
                onClick={() => onPlace(at)}
              >
                <MapPin size={15} />
              </button>
            )}
          </li>
        ))}
      </ul>
      {thoughts.length > MAX_THOUGHTS && <p class="muted">And {thoughts.length - MAX_THOUGHTS} more.</p>}
    </>
  );
}
