/** How the game is won, and how each side stands. All of it is public. */
import { Hourglass, Siren } from "lucide-preact";
import type { JSX } from "preact";
import { Plot, type Scales } from "../../../../ui/plot.tsx";
import { SeatMark, seatLook } from "../../../../ui/seats.tsx";
import { RULES } from "../../model/table.ts";
import { type Dominion, dominionShare, dominionTurn, shareOfStanding } from "../../model/victory.ts";
import type { Update } from "../../view/update.ts";
import type { View } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { warningsOf } from "../story/race.ts";
import { sideSeries } from "../story/summary.ts";
import { count, midSentence, percent, sideName } from "../words.ts";
import { Tracks } from "./tracks.tsx";

interface StandingProps {
  readonly view: View;
  readonly names: readonly string[];
}

interface VictoryProps {
  readonly desk: Desk;
  readonly names: readonly string[];
  readonly updates: readonly Update[];
}

export function VictoryPanel({ desk, names, updates }: VictoryProps): JSX.Element {
  const view = desk.view.value;
  const { schedule, sides } = view.opening;
  const { totalStanding } = view.gazette;
  const { city, landmark, capital } = RULES.standing;
  return (
    <section class="stack-of victory" aria-label="Victory">
      <Verdict desk={desk} names={names} />
      <table class="scores">
        <thead>
          <tr>
            <th>Side</th>
            <th>Standing</th>
            <th>Share</th>
            <th>Tenure</th>
          </tr>
        </thead>
        <tbody>
          {view.scores.map(({ standing, tenure }, side) => (
            <tr key={side}>
              <th>
                <SeatMark seat={sides.indexOf(side)} size={10} /> {sideName(sides, names, side)}
              </th>
              <td>{standing}</td>
              <td>{percent(shareOfStanding(standing, totalStanding))}</td>
              <td>{tenure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        A city is worth {city} Standing, a Landmark {landmark} more and a capital {capital} more. The map holds{" "}
        {totalStanding}.
      </p>
      {schedule.dominion && <Ebb view={view} names={names} updates={updates} dominion={schedule.dominion} />}
      <Tracks view={view} names={names} onShow={(tile) => desk.show(tile)} />
      <div>
        <h3 class="eyebrow">Alarms and the Verdict</h3>
        {warningsOf(view, names).map(({ side, rival, text }) => (
          <p key={side} class={rival ? "bad" : "warn"}>
            {text}
          </p>
        ))}
        <p class="note">
          A sole leader at {percent(RULES.alarm.from)} of a Track raises an Alarm, which shows its sites to everyone. A
          vote to end the game is offered once a side has led for {RULES.verdict.led} turns, leads Tenure, and has{" "}
          {RULES.verdict.ratio} times the Standing of any other. A seat with no city is out.
        </p>
      </div>
    </section>
  );
}

/** Only those who would lose by it have a vote, and it goes in with the turn's orders. */
function Verdict({ desk, names }: Pick<VictoryProps, "desk" | "names">): JSX.Element | null {
  const { gazette, board, side, outcome } = desk.view.value;
  if (gazette.verdict === null || outcome) return null;
  const accepted = desk.draft.value.verdict === true;
  const leader = midSentence(sideName(board.sides, names, gazette.verdict));
  return (
    <div class="verdict">
      <h3 class="eyebrow">A Verdict is on offer</h3>
      {gazette.verdict === side ? (
        <p>Your lead is so great that your rivals may concede. You win in any turn in which they all accept.</p>
      ) : (
        <>
          <p>If every seat that is behind accepts this turn, the game ends as a win for {leader}.</p>
          <fieldset class="spread" aria-label="Your vote" disabled={desk.locked.value}>
            <button type="button" aria-pressed={!accepted} onClick={() => desk.give({ verdict: false })}>
              Play on
            </button>
            <button type="button" aria-pressed={accepted} onClick={() => desk.give({ verdict: true })}>
              Accept the Verdict
            </button>
          </fieldset>
          {accepted && <p class="note">Your vote is cast when you commit the turn.</p>}
        </>
      )}
    </div>
  );
}

function Ebb({
  view,
  names,
  updates,
  dominion,
}: StandingProps & { updates: readonly Update[]; dominion: Dominion }): JSX.Element {
  const { schedule, sides } = view.opening;
  const { totalStanding } = view.gazette;
  const { horizon } = schedule;
  const needed = (turn: number): number => dominionShare(dominion, horizon, turn);
  const share = (standing: number): number => shareOfStanding(standing, totalStanding) / 10;
  const wins = view.scores.map((score) => dominionTurn(schedule, score, totalStanding, view.turn));
  const marks = ({ x, y }: Scales): JSX.Element => {
    const line = Array.from({ length: horizon + 1 }, (_, turn) => `${x(turn)},${y(needed(turn) / 10)}`).join(" ");
    return (
      <>
        <polygon points={`${x(0)},${y(100)} ${line} ${x(horizon)},${y(100)}`} fill="var(--brass)" opacity={0.14} />
        <polyline points={line} stroke="var(--brass)" />
        <text x={x(horizon) - 4} y={y(90)} text-anchor="end">
          Dominion
        </text>
        {view.scores.map(({ standing }, side) => {
          const [level, end, { light }] = [y(share(standing)), wins[side], seatLook(sides.indexOf(side))];
          return (
            <g key={side} stroke={light}>
              <path d={`M${x(view.turn - 1)} ${level}H${x(end ?? horizon)}`} stroke-dasharray="2 4" />
              {end !== undefined && <circle cx={x(end)} cy={level} r={4} fill="var(--slate-1)" stroke-width={2} />}
            </g>
          );
        })}
      </>
    );
  };
  const missing = Math.ceil((needed(view.turn) * totalStanding) / 1000) - view.scores[view.side].standing;
  return (
    <div>
      <h3 class="eyebrow">Dominion</h3>
      <p>
        Hold <b>{percent(needed(view.turn))}</b> of all Standing through a Vigil of {count(dominion.vigil, "turn")}.{" "}
        {missing > 0 ? `You are ${missing} short.` : "You hold it now."} The Ebb lowers the bar from turn{" "}
        {dominion.ebbFrom}.
      </p>
      <Plot
        title="Share of Standing, and the Ebb"
        series={sideSeries(updates, sides, names, ({ standing }) => share(standing))}
        turns={horizon}
        top={100}
        unit="%"
        marks={marks}
      />
      {wins.map(
        (turn, side) =>
          turn !== undefined && (
            <p key={side} class={side === view.side ? "good" : "bad"}>
              If nothing changes hands, {midSentence(sideName(sides, names, side))} will win this way on turn {turn}.
            </p>
          ),
      )}
      {wins.every((turn) => turn === undefined) && <p class="note">Nobody's present holdings would win by Dominion.</p>}
    </div>
  );
}

/** Each side's share of the map's Standing against the share that Dominion asks for. */
export function StandingBars({ view, names }: StandingProps): JSX.Element {
  const { schedule, sides } = view.opening;
  const { totalStanding } = view.gazette;
  const needed = schedule.dominion && dominionShare(schedule.dominion, schedule.horizon, view.turn);
  return (
    <span class="standing-bars">
      {view.scores.map(({ standing }, side) => {
        const [seat, share] = [sides.indexOf(side), shareOfStanding(standing, totalStanding)];
        return (
          <span key={side} title={`${sideName(sides, names, side)}: ${standing} Standing`}>
            <SeatMark seat={seat} size={9} />
            <span class="standing-name">{sideName(sides, names, side)}</span>
            <span class="meter">
              <i style={`width:${percent(share)};background:${seatLook(seat).light}`} />
              {needed && <u style={`left:${percent(needed)}`} />}
            </span>
            <span>{Math.floor(share / 10)}%</span>
          </span>
        );
      })}
    </span>
  );
}

interface WarningsProps extends StandingProps {
  /** How many to show at most. */
  readonly most: number;
}

/** Vigils and Alarms, a rival's loudly. */
export function Warnings({ view, names, most }: WarningsProps): JSX.Element {
  return (
    <>
      {warningsOf(view, names)
        .slice(0, most)
        .map(({ kind, side, rival, text }) => (
          <p key={`${kind} ${side}`} class={rival ? "banner vigil rival" : "banner vigil"} role="alert">
            {kind === "vigil" ? <Hourglass size={18} /> : <Siren size={18} />}
            {text}
          </p>
        ))}
    </>
  );
}
