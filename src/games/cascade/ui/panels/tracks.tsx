/** The accumulating Tracks, and the Warrants. */
import type { ComponentChildren, JSX } from "preact";
import { SeatMark, seatLook } from "../../../../ui/seats.tsx";
import { sideOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import { greatWorkRate, type Score } from "../../model/victory.ts";
import { inSight, type View } from "../../view/view.ts";
import { sidesBeaten, sidesPlaying } from "../story/race.ts";
import { count, midSentence, placeName, sideName } from "../words.ts";

interface TrackProps {
  readonly view: View;
  readonly names: readonly string[];
  onShow(tile: Tile): void;
}

/** Those that are in play. */
export function Tracks(props: TrackProps): JSX.Element {
  const { ascendancy, greatWork, warrants } = props.view.opening.schedule;
  return (
    <>
      {ascendancy && <Ascendancy {...props} />}
      {greatWork && <GreatWork {...props} />}
      <Tenure {...props} />
      {warrants && <Warrants {...props} />}
    </>
  );
}

function Tenure({ view, names }: TrackProps): JSX.Element {
  const { horizon } = view.opening.schedule;
  return (
    <div>
      <h3 class="eyebrow">Tenure</h3>
      <p>
        Standing adds up every turn. If nobody has won by turn {horizon}, the greater sum does:{" "}
        <b>{count(Math.max(0, horizon - view.turn + 1), "turn")} left</b>.
      </p>
      <Beaten view={view} names={names} track="tenure" />
    </div>
  );
}

function Ascendancy(props: TrackProps): JSX.Element {
  const { view, names } = props;
  const { points, every, ahead } = RULES.ascendancy;
  return (
    <div>
      <h3 class="eyebrow">Ascendancy</h3>
      <p>
        Each Lit Landmark held at a Tally is a point. <b>{points} points</b> and the sole lead win.
      </p>
      <Lanes view={view} names={names} goal={points} measure={({ ascendancy }) => ascendancy} />
      <ul class="calendar" aria-label="Tally calendar">
        {view.gazette.tallies.map(({ turn, lit }) => (
          <li key={turn}>
            <When turn={turn} now={view.turn} />
            {lit.map((tile) => (
              <Place key={tile} {...props} tile={tile} />
            ))}
          </li>
        ))}
      </ul>
      <p class="note">
        {view.gazette.tallies.length > 0
          ? `A Tally ends every ${every}th turn, and is published ${ahead} turns ahead.`
          : "No Tally is left before the Horizon."}
      </p>
      <Beaten view={view} names={names} track="ascendancy" />
    </div>
  );
}

function GreatWork(props: TrackProps): JSX.Element {
  const { view, names } = props;
  const [{ works }, rate] = [RULES.greatWork, greatWorkRate(view.opening.schedule)];
  const begun = view.scores.some(({ sunk, site }) => sunk > 0 || site !== null);
  const progress = ({ site, sunk, resiteFrom }: Score): ComponentChildren =>
    site !== null ? (
      <>
        <Place {...props} tile={site} /> done on turn {view.turn - 1 + Math.ceil((works - sunk) / rate)} at the earliest
      </>
    ) : (
      resiteFrom > 0 && `Its site was lost. It may be sited again from turn ${resiteFrom}.`
    );
  return (
    <div>
      <h3 class="eyebrow">Great Work</h3>
      <p>
        It is built at one Landmark: <b>{works} Works</b>, at most {rate} a turn. Capture halves it.
      </p>
      {begun ? (
        <Lanes view={view} names={names} goal={works} measure={({ sunk }) => sunk} remark={progress} />
      ) : (
        <p class="note">Nobody has begun one.</p>
      )}
      <Beaten view={view} names={names} track="greatWork" />
    </div>
  );
}

function Warrants(props: TrackProps): JSX.Element {
  const { view, names } = props;
  const { hold, works, manpower, every, ahead } = RULES.warrant;
  return (
    <div>
      <h3 class="eyebrow">Warrants</h3>
      <p>
        Be first to hold the tile for {hold} turns running, with a unit that holds ground, for{" "}
        <b>
          {works} Works and {manpower} Manpower
        </b>
        .
      </p>
      <ul class="calendar">
        {view.gazette.warrants.map(({ site, opens, closes, holder, held }) => (
          <li key={opens}>
            <Place {...props} tile={site} />
            <small class={holder === null || view.seat < 0 ? "muted" : holder === view.side ? "good" : "bad"}>
              {view.turn < opens ? `Opens on turn ${opens}` : `Open until turn ${closes}`}
              {holder !== null &&
                ` · held for ${held} of ${hold} by ${midSentence(sideName(view.board.sides, names, holder))}`}
            </small>
          </li>
        ))}
      </ul>
      {view.gazette.warrants.length === 0 && (
        <p class="note">
          None is posted. One opens every {every}th turn, and is announced {ahead} turns before.
        </p>
      )}
    </div>
  );
}

interface LanesProps extends Omit<TrackProps, "onShow"> {
  readonly goal: number;
  measure(score: Score): number;
  remark?(score: Score): ComponentChildren;
}

function Lanes({ view, names, goal, measure, remark }: LanesProps): JSX.Element {
  const { sides } = view.board;
  return (
    <ul class="lanes">
      {sidesPlaying(view).map((side) => {
        const [seat, value, note] = [sides.indexOf(side), measure(view.scores[side]), remark?.(view.scores[side])];
        return (
          <li key={side}>
            <SeatMark seat={seat} size={10} />
            <span class="lane-name">{sideName(sides, names, side)}</span>
            <span class="meter">
              <i style={`width:${Math.min(100, (100 * value) / goal)}%;background:${seatLook(seat).light}`} />
            </span>
            <span>
              {value}/{goal}
            </span>
            {note && <small class="muted">{note}</small>}
          </li>
        );
      })}
    </ul>
  );
}

function When({ turn, now }: { turn: number; now: number }): JSX.Element {
  return (
    <span class="when">
      <b>Turn {turn}</b>
      <small class={turn === now ? "warn" : "muted"}>
        {turn === now ? "this turn" : `in ${count(turn - now, "turn")}`}
      </small>
    </span>
  );
}

/** A place that leads to the map. A city has the mark of whoever was last known to hold it. */
function Place({ view, names, onShow, tile }: TrackProps & { tile: Tile }): JSX.Element {
  const owner = view.board.cities.get(tile)?.owner;
  const holder = owner === undefined || owner === NEUTRAL ? "Nobody's" : `Held by ${midSentence(names[owner])}`;
  const title = owner === undefined ? "Show on the map" : `${holder}${inSight(view, tile) ? "" : ", when last known"}`;
  const ours = owner !== undefined && sideOf(view.board, owner) === view.side;
  return (
    <button type="button" class={ours ? "place good" : "place"} title={title} onClick={() => onShow(tile)}>
      {owner !== undefined && <SeatMark seat={owner} size={9} />}
      {placeName(view, tile)}
    </button>
  );
}

function Beaten({
  view,
  names,
  track,
}: Omit<TrackProps, "onShow"> & { track: Parameters<typeof sidesBeaten>[1] }): JSX.Element | null {
  const beaten = sidesBeaten(view, track);
  if (beaten.length === 0) return null;
  const who = beaten.map((side) => midSentence(sideName(view.board.sides, names, side))).join(", ");
  return (
    <p class={beaten.includes(view.side) ? "beaten bad" : "beaten muted"}>
      {beaten.length === sidesPlaying(view).length ? "Nobody can win this way any more." : `Out of reach for ${who}.`}
    </p>
  );
}
