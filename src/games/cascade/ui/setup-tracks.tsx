/** The switches for the ways to win, and what the Setup Linter makes of the whole. */
import { Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Finding } from "../maps/index.ts";
import { RULES } from "../model/table.ts";
import type { Schedule } from "../model/victory.ts";
import { type Measured, trackLength } from "./length.ts";
import type { Switches } from "./lineup.ts";
import { count, percent } from "./words.ts";

interface TracksProps {
  /** The map's own. */
  readonly schedule: Schedule;
  readonly switches: Switches;
  readonly measured: Measured | undefined;
  onChange(switches: Switches): void;
}

export function TrackSwitches({ schedule, switches, measured, onChange }: TracksProps): JSX.Element {
  const { dominion, horizon } = schedule;
  const { ascendancy, greatWork, warrant } = RULES;
  const rows = [
    [
      "dominion",
      "Dominion",
      dominion &&
        `Hold ${percent(dominion.share)} of all Standing, or less as it ebbs, for ${count(dominion.vigil, "turn")}.`,
    ],
    [
      "ascendancy",
      "Ascendancy",
      `Score ${ascendancy.points} points by holding Lit Landmarks at the Tally, every ${ascendancy.every} turns.`,
    ],
    ["greatWork", "Great Work", `Sink ${greatWork.works} Works into one Landmark, in plain view.`],
    ["warrants", "Warrants", `Not a way to win: a race for a tile every ${warrant.every} turns, with a reward.`],
  ] as const;
  return (
    <fieldset class="stack-of">
      <legend class="eyebrow">Ways to win</legend>
      {rows.map(([track, name, meaning]) => (
        <label key={track} class={schedule[track] ? undefined : "muted"}>
          <input
            type="checkbox"
            checked={!!schedule[track] && switches[track]}
            disabled={!schedule[track]}
            onChange={() => onChange({ ...switches, [track]: !switches[track] })}
          />{" "}
          {name}
          {schedule[track] ? (
            <span class="note">
              {meaning} {measured && trackLength(measured, track)}
            </span>
          ) : (
            <small> · not on this map</small>
          )}
        </label>
      ))}
      <p class="note">
        Tenure is always in play: if nobody has won by turn {horizon}, the most Standing over time does.
      </p>
    </fieldset>
  );
}

export function Findings({ findings }: { findings: readonly Finding[] }): JSX.Element {
  return (
    <ul class="findings" aria-label="Setup Linter" aria-live="polite">
      {findings.map(({ severity, text }) => (
        <li key={text} class={severity === "warning" ? "warn" : "muted"}>
          {severity === "warning" ? (
            <TriangleAlert size={16} aria-label="Warning" />
          ) : (
            <Info size={16} aria-label="Note" />
          )}
          {text}
        </li>
      ))}
    </ul>
  );
}
