/** The form for a new game. */
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isSlowDevice } from "../../../ui/device.ts";
import type { SetupProps } from "../../../ui/game-ui.ts";
import { lintSetup, MAX_SEED_LENGTH, parseSetup } from "../maps/index.ts";
import { expectedLength, measuredFor } from "./length.ts";
import { type Chair, EVERY_TRACK, makeLineup } from "./lineup.ts";
import { classChoice, duration, type MapChoice } from "./map-choice.ts";
import { USUAL_TIER } from "./opponents.ts";
import { ChairRow, TEAMS } from "./setup-chair.tsx";
import { Maps } from "./setup-map.tsx";
import { Findings, TrackSwitches } from "./setup-tracks.tsx";
import { capitalise } from "./words.ts";

export function Setup({ onStart }: SetupProps): JSX.Element {
  const [choice, setChoice] = useState(classChoice("battle"));
  const [seed, setSeed] = useState("");
  const [frugal, setFrugal] = useState(isSlowDevice);
  const [switches, setSwitches] = useState(EVERY_TRACK);
  const [wanted, setChairs] = useState<readonly Chair[]>([
    { agent: null, team: 0 },
    { agent: USUAL_TIER, team: 1 },
  ]);
  const { map, seats, schedule, minutes, title } = choice;
  const chairs = wanted.slice(0, seats.most);
  const lineup = makeLineup(map, seed, chairs, switches);
  const checked = useMemo(() => parseSetup(lineup.setup), [map, seed, wanted, switches]);
  const findings = useMemo(() => (checked.ok ? lintSetup(checked.value) : []), [checked]);
  const measured = checked.ok ? measuredFor(checked.value) : undefined;
  const choose = (chosen: MapChoice): void => {
    setChoice(chosen);
    if (chosen.sides)
      setChairs(chosen.sides.map((team, seat) => ({ team, agent: (wanted[seat] ?? { agent: USUAL_TIER }).agent })));
  };
  const freeTeam = TEAMS.find((team) => chairs.every((chair) => chair.team !== team)) ?? 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (checked.ok) onStart({ ...lineup, frugal });
  };
  return (
    <form class="cascade setup" onSubmit={submit}>
      <Maps chosen={choice} onChoose={choose} />
      <fieldset class="stack-of">
        <legend class="eyebrow">Seats</legend>
        {chairs.map((chair, seat) => (
          <ChairRow
            key={seat}
            seat={seat}
            chair={chair}
            onChange={(changed) => setChairs(chairs.with(seat, changed))}
            onRemove={
              chair.agent !== null && chairs.length > seats.least
                ? () => setChairs(chairs.toSpliced(seat, 1))
                : undefined
            }
          />
        ))}
        {chairs.length < seats.most ? (
          <button type="button" onClick={() => setChairs([...chairs, { agent: USUAL_TIER, team: freeTeam }])}>
            <Plus size={15} /> Add a seat
          </button>
        ) : (
          <p class="note">
            {choice.sides ? `This map has ${seats.most} seats.` : `The ${title} map seats ${seats.most} at most.`}
          </p>
        )}
        <label class="frugal">
          <input type="checkbox" checked={frugal} onChange={({ currentTarget }) => setFrugal(currentTarget.checked)} />
          <span>
            Phone budget
            <span class="note">An AI that plays fights out does a quarter as much of it. For slow devices.</span>
          </span>
        </label>
        {typeof map === "string" && (
          <label class="field">
            Seed
            <input
              value={seed}
              maxLength={MAX_SEED_LENGTH}
              placeholder="Leave blank for a new map"
              onInput={({ currentTarget }) => setSeed(currentTarget.value)}
            />
          </label>
        )}
      </fieldset>
      <TrackSwitches schedule={schedule} switches={switches} measured={measured} onChange={setSwitches} />
      <Findings findings={findings} />
      <footer class="spread">
        {checked.ok ? (
          <p class="muted">
            {measured && (
              <>
                {expectedLength(measured)}
                <br />
              </>
            )}
            {minutes !== undefined && `About ${duration(minutes)}. `}The game saves itself as you play.
          </p>
        ) : (
          <p class="bad" role="alert">
            {capitalise(checked.reason)}.
          </p>
        )}
        <button type="submit" class="primary" disabled={!checked.ok}>
          Start game
        </button>
      </footer>
    </form>
  );
}
