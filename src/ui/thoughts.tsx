/** The plain thoughts of a trace, which any agent of any game can leave. */
import { MapPin } from "lucide-preact";
import type { JSX } from "preact";
import type { Thought } from "../core/agent.ts";
import "./widgets.css";

/** More than anybody reads, and few enough that no trace can stall the page. */
const MAX_THOUGHTS = 200;
const VERDICTS: readonly Thought["verdict"][] = ["chosen", "blocked", "rejected"];

/** The map that thoughts lead to. */
export interface Places {
  readonly shown: number | undefined;
  has(place: number): boolean;
  show(place: number): void;
}

interface ThoughtsProps {
  readonly thoughts: readonly Thought[];
  readonly places: Places;
}

export function Thoughts({ thoughts, places }: ThoughtsProps): JSX.Element {
  return (
    <div class="thoughts">
      {VERDICTS.map((verdict) => {
        const alike = thoughts.filter((thought) => thought.verdict === verdict);
        return (
          alike.length > 0 && (
            <section key={verdict} data-verdict={verdict}>
              <h3>{verdict}</h3>
              <List thoughts={alike.slice(0, MAX_THOUGHTS)} places={places} />
              {alike.length > MAX_THOUGHTS && <p class="muted">And {alike.length - MAX_THOUGHTS} more.</p>}
            </section>
          )
        );
      })}
    </div>
  );
}

function List({ thoughts, places }: ThoughtsProps): JSX.Element {
  return (
    <ul>
      {thoughts.map(({ goal, reason, score, at }, index) => (
        <li key={index}>
          <div>
            {goal}
            {reason && <small class="muted">{reason}</small>}
          </div>
          {score !== undefined && <span title="Score">{score.toLocaleString("en")}</span>}
          {at !== undefined && places.has(at) && (
            <button
              type="button"
              class="quiet"
              aria-label={`Show on the map: ${goal}`}
              aria-pressed={at === places.shown}
              onClick={() => places.show(at)}
            >
              <MapPin size={15} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
