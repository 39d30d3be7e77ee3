/** The form for a new game. */
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { AgentOffer, SetupProps } from "../../../ui/game-ui.ts";
import { SeatMark } from "../../../ui/seats.tsx";
import { lintSetup, MAX_SEED_LENGTH, parseSetup } from "../maps/index.ts";
import { RULES } from "../model/table.ts";
import { expectedLength, measuredFor } from "./length.ts";
import { type Chair, EVERY_TRACK, makeLineup } from "./lineup.ts";
import { classChoice, duration, type MapChoice } from "./map-choice.ts";
import { Maps } from "./setup-map.tsx";
import { Findings, TrackSwitches } from "./setup-tracks.tsx";
import { capitalise } from "./words.ts";

const TEAMS = Array.from({ length: RULES.seats.most }, (_, team) => team);

export function Setup({ agents, onStart }: SetupProps): JSX.Element {
  const [choice, setChoice] = useState(classChoice("battle"));
  const [seed, setSeed] = useState("");
  const [switches, setSwitches] = useState(EVERY_TRACK);
  const [wanted, setChairs] = useState<readonly Chair[]>([
    { agent: null, team: 0 },
    { agent: agents[0].name, team: 1 },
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
      setChairs(chosen.sides.map((team, seat) => ({ team, agent: (wanted[seat] ?? { agent: agents[0].name }).agent })));
  };
  const freeTeam = TEAMS.find((team) => chairs.every((chair) => chair.team !== team)) ?? 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (checked.ok) onStart(lineup);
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
            agents={agents}
            onChange={(changed) => setChairs(chairs.with(seat, changed))}
            onRemove={
              chair.agent !== null && chairs.length > seats.least
                ? () => setChairs(chairs.toSpliced(seat, 1))
                : undefined
            }
          />
        ))}
        {chairs.length < seats.most ? (
          <button type="button" onClick={() => setChairs([...chairs, { agent: agents[0].name, team: freeTeam }])}>
            <Plus size={15} /> Add a seat
          </button>
        ) : (
          <p class="note">
            {choice.sides ? `This map has ${seats.most} seats.` : `The ${title} map seats ${seats.most} at most.`}
          </p>
        )}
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

interface ChairProps {
  readonly seat: number;
  readonly chair: Chair;
  readonly agents: readonly AgentOffer[];
  onChange(chair: Chair): void;
  readonly onRemove: (() => void) | undefined;
}

function ChairRow({ seat, chair, agents, onChange, onRemove }: ChairProps): JSX.Element {
  return (
    <div class="chair">
      <SeatMark seat={seat} size={16} />
      {chair.agent === null ? (
        <b>You</b>
      ) : (
        <select
          aria-label={`Agent for seat ${seat + 1}`}
          value={chair.agent}
          onChange={({ currentTarget }) => onChange({ ...chair, agent: currentTarget.value })}
        >
          {agents.map(({ name }) => (
            <option key={name} value={name}>
              {capitalise(name)}
            </option>
          ))}
        </select>
      )}
      <select
        aria-label={`Team of seat ${seat + 1}`}
        value={chair.team}
        onChange={({ currentTarget }) => onChange({ ...chair, team: Number(currentTarget.value) })}
      >
        {TEAMS.map((team) => (
          <option key={team} value={team}>
            Team {team + 1}
          </option>
        ))}
      </select>
      {onRemove && (
        <button type="button" class="quiet" aria-label={`Remove seat ${seat + 1}`} onClick={onRemove}>
          <X size={15} />
        </button>
      )}
      <span class="note">{agents.find(({ name }) => name === chair.agent)?.description}</span>
    </div>
  );
}
