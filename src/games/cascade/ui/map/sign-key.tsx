/** What the map's marks of supply, occupation and victory mean. */
import type { JSX } from "preact";
import { SIGN_LOOKS } from "./beacons.ts";
import { DROP, FLAME, SHIELD } from "./symbols.ts";

const MARKS = [
  [DROP, "#f5a623", "Out of supply"],
  [`${DROP}M-1 1L1-1`, "#f0414a", "Cut off"],
  [FLAME, "#f0414a", "Unrest, red if it will revolt"],
  [SHIELD, "#f5a623", "Garrison points missing"],
  ["M-1-.3H1V.3H-1Z", "#9fe6a8", "Integration, under a city's name"],
] as const;
const TAGS = [
  ["lit", "Tally 24", "A Lit Landmark, counted on that turn"],
  ["warrant", "Warrant", "A tile to hold for a reward"],
  ["greatWork", "Great Work", "It wins when it is finished"],
  ["alarm", "Alarm", "A site of a side that is near to winning"],
] as const;

export function SignKey(): JSX.Element {
  return (
    <>
      <ul class="signs">
        {MARKS.map(([shape, colour, meaning]) => (
          <li key={meaning}>
            <svg width={15} height={15} viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
              <path d={shape} fill={colour} stroke="#fff" stroke-width={0.14} />
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
      <ul class="signs">
        {TAGS.map(([kind, label, meaning]) => (
          <li key={kind}>
            <span class="badge" style={`background:${SIGN_LOOKS[kind].colour};color:${SIGN_LOOKS[kind].ink}`}>
              {label}
            </span>
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
