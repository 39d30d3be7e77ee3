/** The form for a new game. */
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AgentOffer, SetupProps } from "../../../ui/game-ui.ts";
import { SeatMark } from "../../../ui/seats.tsx";
import { MAP_CLASS_NAMES, MAP_CLASSES, MAX_SEED_LENGTH, type MapClass, parseSetup } from "../maps/index.ts";
import { RULES } from "../model/table.ts";
import { type Chair, EVERY_TRACK, makeLineup } from "./lineup.ts";
import { capitalise, percent, span } from "./words.ts";

const TEAMS = Array.from({ length: RULES.seats.most }, (_, team) => team);

export function Setup({ agents, onStart }: SetupProps): JSX.Element {
  const [map, setMap] = useState<MapClass>("battle");
  const [seed, setSeed] = useState("");
  const [dominion, setDominion] = useState(true);
  const [wanted, setChairs] = useState<readonly Chair[]>([
    { agent: null, team: 0 },
    { agent: agents[0].name, team: 1 },
  ]);
  const { seats, schedule, minutes, title } = MAP_CLASSES[map];
  const chairs = wanted.slice(0, seats.most);
  const lineup = makeLineup(map, seed, chairs, { ...EVERY_TRACK, dominion });
  const checked = parseSetup(lineup.setup);
  const freeTeam = TEAMS.find((team) => chairs.every((chair) => chair.team !== team)) ?? 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (checked.ok) onStart(lineup);
  };
  return (
    <form class="cascade setup" onSubmit={submit}>
      <fieldset class="map-classes">
        <legend class="eyebrow">Map</legend>
        {MAP_CLASS_NAMES.map((name) => (
          <MapChoice key={name} name={name} chosen={name === map} onChoose={() => setMap(name)} />
        ))}
      </fieldset>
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
            The {title} map seats {seats.most} at most.
          </p>
        )}
      </fieldset>
      <fieldset class="stack-of">
        <legend class="eyebrow">Options</legend>
        <label class="field">
          Seed
          <input
            value={seed}
            maxLength={MAX_SEED_LENGTH}
            placeholder="Leave blank for a new map"
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          />
        </label>
        <label>
          <input type="checkbox" checked={dominion} onChange={() => setDominion(!dominion)} /> Dominion
          <span class="note">
            Holding {percent(schedule.dominion.share)} of all Standing for {schedule.dominion.vigil} turns wins early.
            Otherwise Tenure decides, at turn {schedule.horizon}.
          </span>
        </label>
      </fieldset>
      <footer class="spread">
        {checked.ok ? (
          <p class="muted">About {duration(minutes)}. The game saves itself as you play.</p>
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

function duration(minutes: number): string {
  return minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
}

function MapChoice({ name, chosen, onChoose }: { name: MapClass; chosen: boolean; onChoose(): void }): JSX.Element {
  const { title, width, height, cities, seats, schedule, minutes } = MAP_CLASSES[name];
  return (
    <label class="map-class">
      <input type="radio" name="map" checked={chosen} onChange={onChoose} />
      <h2>{title}</h2>
      <b>{duration(minutes)}</b>
      <span class="muted">
        {width}×{height} · {cities} cities
        <br />
        {span(seats.least, seats.most)} seats · {schedule.horizon} turns
      </span>
    </label>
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
