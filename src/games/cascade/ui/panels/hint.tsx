/** What a newcomer needs before the first turn. */
import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { View } from "../../view/view.ts";
import { percent } from "../words.ts";

export function Hint({ view, onDismiss }: { view: View; onDismiss(): void }): JSX.Element {
  const { dominion, horizon } = view.opening.schedule;
  return (
    <aside class="hint" aria-label="How to play">
      <div class="spread">
        <h2>Your first turn</h2>
        <button type="button" class="quiet" aria-label="Dismiss the hint" onClick={onDismiss}>
          <X size={16} />
        </button>
      </div>
      <ol>
        <li>
          <b>Pick a unit</b>, then a tile to march to or an enemy to attack.
        </li>
        <li>
          <b>Commit the turn.</b> Every side's orders play out together, fastest units first.
        </li>
        <li>
          <b>Take cities</b> to gain Standing.{" "}
          {dominion && `Hold ${percent(dominion.share)} of all Standing for ${dominion.vigil} turns to win at once. `}
          At turn {horizon}, whoever has held most for longest wins.
        </li>
      </ol>
      <p>A lone attack seldom breaks anything. Put friends beside the target, and guns behind them.</p>
    </aside>
  );
}
