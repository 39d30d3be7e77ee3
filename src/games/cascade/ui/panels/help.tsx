/** The key to the map's signs, and the shortcut sheet. */
import type { JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import { Dialog } from "../../../../ui/dialog.tsx";
import { type Shortcut, ShortcutSheet } from "../../../../ui/shortcuts.tsx";
import { STANCES } from "../../model/pieces.ts";
import { UNIT_KINDS, UNITS } from "../../model/table.ts";
import { SignKey } from "../map/sign-key.tsx";
import { STANCE_SIGNS } from "../map/symbols.ts";
import { capitalise } from "../words.ts";
import { UnitSymbol } from "./symbol.tsx";

interface HelpProps {
  readonly seat: Seat;
  readonly shortcuts: readonly Shortcut[];
  onClose(): void;
}

export function Help({ seat, shortcuts, onClose }: HelpProps): JSX.Element {
  return (
    <Dialog title="Signs and shortcuts" onClose={onClose}>
      <div class="stack-of">
        <ul class="signs">
          {UNIT_KINDS.map((kind) => (
            <li key={kind}>
              <UnitSymbol kind={kind} seat={seat} /> {UNITS[kind].name}
            </li>
          ))}
        </ul>
        <ul class="signs">
          {STANCES.map((stance) => (
            <li key={stance}>
              <svg width={20} height={14} viewBox="-5 -3.5 10 7" aria-hidden="true">
                <path d={STANCE_SIGNS[stance]} fill="none" stroke="currentColor" />
              </svg>
              {capitalise(stance)}
            </li>
          ))}
        </ul>
        <p class="note">
          A counter's bar is its strength, and the violet one under it disorder. Zigzags are works, a number is the size
          of the stack, and a yellow dot means idle. A faded counter was last seen there that many turns ago. A star
          marks a capital, and an obelisk a Landmark.
        </p>
        <p class="note">
          Standing orders are pencilled in: green for a Posture or a Formation's goal, a purple flag for a front, and
          orange for a blast, with a dashed line round all that it could hit.
        </p>
        <SignKey />
        <ShortcutSheet shortcuts={shortcuts} />
      </div>
    </Dialog>
  );
}
