/** The end screen: who won, how it went, the proof that it was fair, and what to play next. */
import { Download, Expand, Play, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lineup, Summary } from "../../ui/game-ui.ts";
import { Plot } from "../../ui/plot.tsx";
import { SeatMark } from "../../ui/seats.tsx";
import { offerOf } from "../catalogue.ts";
import { href } from "../route.ts";
import type { Revealed, Sitting } from "../sitting.ts";
import { startGame } from "../visit.ts";
import { DrillResult } from "./drill.tsx";
import { Halt, Page, Waiting } from "./frame.tsx";
import { useLoading } from "./loading.ts";
import { ProofPanel } from "./proof.tsx";
import { exportGame } from "./save-as.tsx";
import { opponents } from "./save-list.ts";
import "./end.css";

export function End({ sitting }: { sitting: Sitting }): JSX.Element {
  const { value: revealed, failure } = useLoading(() => sitting.reveal(), sitting);
  if (failure) return <Halt title="The result cannot be shown" reason={failure} />;
  const { drill } = sitting.welcome;
  if (drill && revealed?.verdicts) return <DrillResult sitting={sitting} card={drill} verdicts={revealed.verdicts} />;
  return revealed ? <Result sitting={sitting} revealed={revealed} /> : <Waiting>Lifting the fog…</Waiting>;
}

function Result({ sitting, revealed }: { sitting: Sitting; revealed: Revealed }): JSX.Element {
  const { id, ui, welcome } = sitting;
  const { names, seat } = welcome;
  const summary = useMemo(() => ui.summarise(revealed.streams, names, seat), [revealed]);
  const before = ui.turnsBefore?.(revealed.streams[0][0]) ?? 0;
  const lost = seat !== undefined && sitting.progress.outcome?.points[seat] === 0;
  return (
    <Page title={summary.headline}>
      <header class={lost ? "end-verdict end-lost" : "end-verdict"}>
        <p class="end-occasion">
          {ui.title} {opponents(welcome)}
        </p>
        <h1>{summary.headline}</h1>
        <p class="end-detail">{summary.detail}</p>
        <div class="app-actions">
          <a class="button primary" href={href({ to: "replay", id, turn: 0 })}>
            <Play size={16} /> Watch replay
          </a>
          <Sequels sitting={sitting} lineup={revealed.lineup} />
          <button type="button" onClick={() => exportGame(sitting)}>
            <Download size={16} /> Export record
          </button>
        </div>
      </header>
      {summary.turningPoints.length > 0 && (
        <section class="app-section" aria-label="Turning points">
          <h2>Turning points</h2>
          <ol class="end-moments">
            {summary.turningPoints.map(({ turn, place, text }) => (
              <li key={`${turn} ${text}`}>
                <a class="panel" href={href({ to: "replay", id, turn, place })}>
                  <strong>
                    Turn {before + turn} <Play size={13} />
                  </strong>
                  {text}
                </a>
              </li>
            ))}
          </ol>
        </section>
      )}
      <section class="app-section" aria-label="Over time">
        <h2>Over time</h2>
        <div class="panel end-plots">
          {summary.plots.map(({ title, series }) => (
            <Plot key={title} title={title} series={series} />
          ))}
        </div>
      </section>
      <div class="end-figures">
        <Scorecards names={names} rows={summary.scorecard} />
        <ProofPanel sitting={sitting} secrets={revealed.secrets} />
      </div>
    </Page>
  );
}

/** Offered only for a table that the app can lay again: one person, and agents of its own. */
function Sequels({ sitting, lineup }: { sitting: Sitting; lineup: Lineup }): JSX.Element | null {
  const { game } = sitting.welcome;
  const own = lineup.agents.filter((agent) => agent && offerOf(game, agent));
  if (!lineup.agents.includes(null) || own.length !== lineup.agents.length - 1) return null;
  const bigger = sitting.ui.bigger(lineup);
  return (
    <>
      <button type="button" title="The same map and seats, with new dice" onClick={() => startGame(game, lineup)}>
        <Swords size={16} /> Rematch
      </button>
      {bigger && (
        <button type="button" title="The same seats on a larger map" onClick={() => startGame(game, bigger)}>
          <Expand size={16} /> Bigger game
        </button>
      )}
    </>
  );
}

function Scorecards({ names, rows }: { names: readonly string[]; rows: Summary["scorecard"] }): JSX.Element {
  return (
    <section class="app-section" aria-label="Scorecards">
      <h2>Scorecards</h2>
      <div class="panel end-scorecards">
        <table>
          <thead>
            <tr>
              <td />
              {names.map((name, seat) => (
                <th key={name} scope="col">
                  <SeatMark seat={seat} size={10} /> {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, values }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {names.map((name, seat) => (
                  <td key={name}>{values[seat]?.toLocaleString("en") ?? "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
