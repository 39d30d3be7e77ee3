/** How the game is won, and how each side stands. All of it is public. */
import { Siren } from "lucide-preact";
import type { JSX } from "preact";
import { Plot, type Scales } from "../../../../ui/plot.tsx";
import { SeatMark, seatLook } from "../../../../ui/seats.tsx";
import { RULES } from "../../model/table.ts";
import { type Dominion, dominionShare, dominionTurn, shareOfStanding } from "../../model/victory.ts";
import type { Update } from "../../view/update.ts";
import type { View } from "../../view/view.ts";
import { sideSeries } from "../story/summary.ts";
import { count, midSentence, percent, sideName } from "../words.ts";

interface StandingProps {
  readonly view: View;
  readonly names: readonly string[];
}

export function VictoryPanel({ view, names, updates }: StandingProps & { updates: readonly Update[] }): JSX.Element {
  const { schedule, sides } = view.opening;
  const { totalStanding } = view.gazette;
  const { dominion, horizon } = schedule;
  const { city, landmark, capital } = RULES.standing;
  return (
    <section class="stack-of" aria-label="Victory">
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
      {dominion && <Ebb view={view} names={names} updates={updates} dominion={dominion} />}
      <div>
        <h3 class="eyebrow">Tenure</h3>
        <p>
          Standing adds up every turn. If nobody has won by turn {horizon}, the greater sum does:{" "}
          <b>{count(Math.max(0, horizon - view.turn + 1), "turn")} left</b>.
        </p>
      </div>
    </section>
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
              If nothing changes hands, {midSentence(sideName(sides, names, side))} will win on turn {turn}.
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

/** `side` is the reader's, if the reader is playing. */
export function VigilBanner({ view, names, side }: StandingProps & { side: number | undefined }): JSX.Element | null {
  const { schedule, sides } = view.opening;
  const keeper = view.scores.findIndex(({ vigil }) => vigil > 0);
  if (keeper < 0 || !schedule.dominion || view.outcome) return null;
  const left = count(schedule.dominion.vigil - view.scores[keeper].vigil, "turn");
  const rival = side !== undefined && side !== keeper;
  return (
    <p class={rival ? "banner vigil rival" : "banner vigil"} role="alert">
      <Siren size={18} />
      {side === keeper
        ? `Your Vigil is running: hold your cities for ${left} more to win.`
        : `Vigil! ${sideName(sides, names, keeper)} will win in ${left}${rival ? " unless you take cities back" : ""}.`}
    </p>
  );
}
