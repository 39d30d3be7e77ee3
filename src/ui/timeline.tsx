/** A turn slider with buttons to step either way. */
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import "./widgets.css";

interface TimelineProps {
  /** How many turns have been played, out of how many. */
  readonly turn: number;
  readonly turns: number;
  /** The turns that the game counts as played at its start. */
  readonly before: number;
  onTurn(turn: number): void;
}

export function Timeline({ turn, turns, before, onTurn }: TimelineProps): JSX.Element {
  return (
    <div class="timeline">
      <button type="button" aria-label="Previous turn" disabled={turn <= 0} onClick={() => onTurn(turn - 1)}>
        <ChevronLeft size={16} />
      </button>
      <input
        type="range"
        aria-label="Turn"
        min={0}
        max={turns}
        value={turn}
        onInput={(event) => onTurn(event.currentTarget.valueAsNumber)}
      />
      <button type="button" aria-label="Next turn" disabled={turn >= turns} onClick={() => onTurn(turn + 1)}>
        <ChevronRight size={16} />
      </button>
      <output>{turn === 0 ? "Start" : `Turn ${before + turn} of ${before + turns}`}</output>
    </div>
  );
}
