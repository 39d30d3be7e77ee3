/** A drill in play: its task before and during the game, and the verdict after it. */
import { Check, Download, ListChecks, Play, Swords, Target, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Verdict } from "../../lab/drills/umpire.ts";
import { Dialog } from "../../ui/dialog.tsx";
import type { DrillCard } from "../drills/card.ts";
import { href } from "../route.ts";
import type { Sitting } from "../sitting.ts";
import { startDrill } from "../visit.ts";
import { Page } from "./frame.tsx";
import { exportGame } from "./save-as.tsx";
import "./drill.css";

interface DrillProps {
  readonly sitting: Sitting;
  readonly card: DrillCard;
}

export function Task({ card: { task, goals, turns, lastTurn } }: { card: DrillCard }): JSX.Element {
  const first = lastTurn - turns + 1;
  return (
    <div class="drill-task">
      {task && <p>{task}</p>}
      <ul class="muted">
        {goals.map((goal, index) => (
          <li key={index}>{goal}</li>
        ))}
      </ul>
      <p class="muted">{turns === 1 ? `Turn ${first} only` : `Turns ${first} to ${lastTurn}`}</p>
    </div>
  );
}

/** It opens by itself before the first turn. */
export function TaskButton({ sitting, card }: DrillProps): JSX.Element {
  const [open, setOpen] = useState(sitting.progress.turn === 0);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label="Task"
        title="The drill's task"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Target size={18} />
      </button>
      {open && (
        <Dialog title={card.name} onClose={close}>
          <div class="drill-briefing">
            <Task card={card} />
            <button type="button" class="primary" onClick={close}>
              To the map
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function DrillResult({ sitting, card, verdicts }: DrillProps & { verdicts: readonly Verdict[] }): JSX.Element {
  const { id, welcome } = sitting;
  const passed = verdicts.every(({ ruling }) => ruling?.pass);
  const headline = passed ? "Passed" : "Not passed";
  return (
    <Page title={headline}>
      <header class={passed ? "end-verdict" : "end-verdict end-lost"}>
        <p class="end-occasion">
          {card.name}
          {welcome.seat === undefined && `, played by ${welcome.names[card.seat]}`}
        </p>
        <h1>{headline}</h1>
        <p class="end-detail">{card.task}</p>
        <div class="app-actions">
          <a class="button primary" href={href({ to: "replay", id, turn: 0 })}>
            <Play size={16} /> Watch replay
          </a>
          <button type="button" onClick={() => startDrill(welcome.game, card, null)}>
            <Swords size={16} /> {welcome.seat === undefined ? "Play it yourself" : "Try again"}
          </button>
          <a class="button" href={href({ to: "drills", game: welcome.game })}>
            <ListChecks size={16} /> All drills
          </a>
          <button type="button" onClick={() => exportGame(sitting)}>
            <Download size={16} /> Export record
          </button>
        </div>
      </header>
      <section class="app-section drill-verdicts" aria-label="Expectations">
        <h2>Expectations</h2>
        <ul class="panel">
          {verdicts.map(({ text, means, ruling }, index) => (
            <li key={index}>
              {ruling?.pass ? (
                <Check class="good" role="img" aria-label="Met" />
              ) : (
                <X class="bad" role="img" aria-label="Missed" />
              )}
              <div>
                <h3>{means ?? text}</h3>
                {means && <code class="muted">{text}</code>}
                {ruling && !ruling.pass && (
                  <p>
                    <a href={href({ to: "replay", id, turn: ruling.turn - card.lastTurn + card.turns })}>
                      Turn {ruling.turn}
                    </a>
                    : {ruling.found}
                  </p>
                )}
              </div>
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}
