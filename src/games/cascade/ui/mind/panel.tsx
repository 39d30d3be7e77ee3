/** The panel beside the replay's map: one AI's mind for one turn. Any agent but the planner has only its thoughts. */
import type { JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import type { Mind } from "../../../../ui/game-ui.ts";
import { SeatMark } from "../../../../ui/seats.tsx";
import { type Places, Thoughts } from "../../../../ui/thoughts.tsx";
import { capitalise, count } from "../words.ts";
import { Belief } from "./belief.tsx";
import { figure, SHEETS } from "./pencil.ts";
import { Plans } from "./plans.tsx";
import type { Reading } from "./reading.ts";
import type { Study } from "./study.ts";

interface PanelProps {
  readonly reading: Reading;
  readonly names: readonly string[];
  readonly places: Places;
}

export function MindPanel({ reading, names, places }: PanelProps): JSX.Element {
  const { mind, study, turn, others } = reading;
  const thoughts = mind?.trace?.thoughts ?? [];
  return (
    <aside class="mind" aria-label="AI's mind">
      {others.length > 1 && <Thinkers seats={others} names={names} reading={reading} />}
      {mind && (
        <h2>
          <SeatMark seat={mind.seat} /> {names[mind.seat]}'s plan for turn {turn}
        </h2>
      )}
      {mind?.failure !== undefined && <p class="bad">It passed: {mind.failure}</p>}
      {mind && study ? (
        <>
          <Purpose study={study} mind={mind} />
          <Sheets reading={reading} />
          <Belief study={study} />
          <Plans study={study} hand={reading} />
          {thoughts.length > 0 && (
            <details>
              <summary>Its other thoughts ({thoughts.length})</summary>
              <Thoughts thoughts={thoughts} places={places} />
            </details>
          )}
        </>
      ) : thoughts.length > 0 ? (
        <Thoughts thoughts={thoughts} places={places} />
      ) : (
        mind?.failure === undefined && <p class="muted">No note was left of the reasons for turn {turn}.</p>
      )}
    </aside>
  );
}

function Thinkers({ seats, names, reading }: Omit<PanelProps, "places"> & { seats: readonly Seat[] }): JSX.Element {
  return (
    <fieldset class="mind-switches" aria-label="Whose mind">
      {seats.map((seat) => (
        <button key={seat} type="button" aria-pressed={seat === reading.mind?.seat} onClick={() => reading.read(seat)}>
          <SeatMark seat={seat} size={10} /> {names[seat]}
        </button>
      ))}
    </fieldset>
  );
}

function Sheets({ reading: { sheets, toggle } }: { reading: Reading }): JSX.Element {
  return (
    <fieldset class="mind-switches" aria-label="On the map">
      <span class="muted">On the map</span>
      {SHEETS.map((sheet) => (
        <button
          key={sheet}
          type="button"
          title={`Show or hide (${sheet[0].toUpperCase()})`}
          aria-pressed={sheets.includes(sheet)}
          onClick={() => toggle(sheet)}
        >
          {capitalise(sheet)}
        </button>
      ))}
    </fieldset>
  );
}

function Purpose({ study: { aim, replanning, view }, mind }: { study: Study; mind: Mind }): JSX.Element {
  const [spent, left] = [mind.trace?.spent ?? 0, aim.by - view.turn];
  return (
    <dl class="mind-purpose">
      <dt>Aim</dt>
      <dd>
        <b>
          {aim.track} by turn {aim.by}
        </b>
        <small class="muted">
          {left > 0 ? `${count(left, "turn")} left` : "No time left"};{" "}
          {aim.short > 0 ? `it lacks ${figure(aim.short)} Standing` : "it is not short of Standing"}
        </small>
      </dd>
      <dt>Plans</dt>
      <dd>{replanning === null ? "Carried on from last turn" : `Made afresh: ${replanning}`}</dd>
      <dt>Lookahead</dt>
      <dd>
        {figure(spent)} activations
        {mind.budget !== undefined && <span class="muted"> of {figure(mind.budget)} allowed</span>}
      </dd>
    </dl>
  );
}
