/**
 * The replay viewer. It shows stored updates and runs no rules, so an old record looks as it did. While a game is
 * still going, the page holds only the person's own stream, and that is all there is to show.
 */
import { ArrowLeft, Brain, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../core/game.ts";
import { isOver } from "../../rooms/progress.ts";
import type { Streams } from "../../ui/game-ui.ts";
import { SeatMark } from "../../ui/seats.tsx";
import { useShortcuts } from "../../ui/shortcuts.tsx";
import { Timeline } from "../../ui/timeline.tsx";
import { href, type Route, shift } from "../route.ts";
import type { Revealed, Sitting } from "../sitting.ts";
import { Halt, useTitle, Waiting } from "./frame.tsx";
import { useLoading } from "./loading.ts";
import "./replay.css";

/** The rest between one turn's playback and the next. */
const REST_MS = 1200;
/** Browsers limit how often a page may change its address, and a dragged slider would pass the limit. */
const ADDRESS_MS = 250;

interface ScreenProps {
  readonly sitting: Sitting;
  readonly at: Extract<Route, { to: "replay" }>;
}

export function ReplayScreen({ sitting, at }: ScreenProps): JSX.Element {
  const over = isOver(sitting.progress);
  const { value: revealed, failure } = useLoading(async () => (over ? sitting.reveal() : undefined), over);
  const { names, seat } = sitting.welcome;
  const updates = sitting.updates.value;
  const own = useMemo(() => names.map((_, other) => (other === seat ? updates : undefined)), [updates]);
  useTitle("Replay");
  if (failure) return <Halt title="The replay cannot be shown" reason={failure} />;
  if (over && !revealed) return <Waiting>Lifting the fog…</Waiting>;
  return <Viewer sitting={sitting} at={at} streams={revealed?.streams ?? own} minds={revealed?.minds} />;
}

interface ViewerProps extends ScreenProps {
  readonly streams: Streams<unknown>;
  /** None until the game is over. */
  readonly minds: Revealed["minds"] | undefined;
}

function Viewer({ sitting, at, streams, minds }: ViewerProps): JSX.Element {
  const { id, ui, welcome } = sitting;
  const turns = Math.max(...streams.map((stream) => stream?.length ?? 0)) - 1;
  const before = ui.turnsBefore?.(streams.find((stream) => stream)?.[0]) ?? 0;
  const [cursor, setCursor] = useState(at);
  const [seat, setSeat] = useState<Seat | "all">(minds ? "all" : (welcome.seat ?? 0));
  const [playing, setPlaying] = useState(false);
  const [moving, setMoving] = useState(false);
  const [reading, setReading] = useState(() => matchMedia("(min-width: 900px)").matches);
  const turn = Math.min(cursor.turn, turns);
  const show = (next: number): void => setCursor({ ...at, turn: Math.max(0, Math.min(next, turns)), place: undefined });
  const seek = (next: number): void => {
    setPlaying(false);
    show(next);
  };
  const toggle = (): void => {
    if (!playing) show(turn < turns ? turn + 1 : 0);
    setPlaying(!playing);
  };

  useLayoutEffect(() => setCursor(at), [at]);
  useLayoutEffect(() => after(ADDRESS_MS, () => shift(cursor)), [cursor]);
  useEffect(() => {
    if (turn === turns) setPlaying(false);
    else if (playing && !moving) return after(REST_MS, () => show(turn + 1));
  }, [playing, moving, turn]);
  useShortcuts([
    { keys: ["←", "→"], does: "Step", run: (key) => seek(key === "←" ? turn - 1 : turn + 1) },
    { keys: ["Space"], does: "Play or pause", run: toggle },
  ]);

  return (
    <main class="app-stage replay-screen">
      <header class="replay-bar">
        <a
          class="button quiet"
          href={href({ to: "game", id })}
          onClick={() => (sitting.concluded.value = Boolean(minds))}
        >
          <ArrowLeft size={16} /> {minds ? "Result" : "Back to the game"}
        </a>
        <h1>{welcome.drill?.name ?? "Replay"}</h1>
        {minds ? (
          <>
            <fieldset aria-label="Whose view">
              <button type="button" aria-pressed={seat === "all"} onClick={() => setSeat("all")}>
                Everything
              </button>
              {welcome.names.map((name, other) => (
                <button key={name} type="button" aria-pressed={seat === other} onClick={() => setSeat(other)}>
                  <SeatMark seat={other} size={10} /> {name}
                </button>
              ))}
            </fieldset>
            <button type="button" class="replay-mind" aria-pressed={reading} onClick={() => setReading(!reading)}>
              <Brain size={16} /> AI's mind
            </button>
          </>
        ) : (
          <p class="muted">Your own view. The rest opens when the game ends.</p>
        )}
      </header>
      <div class="replay-board">
        <ui.Replay
          streams={streams}
          names={welcome.names}
          turn={turn}
          seat={seat}
          highlight={cursor.place}
          minds={reading ? minds : undefined}
          onPlayback={setMoving}
        />
      </div>
      <footer class="replay-bar">
        <button
          type="button"
          class="primary"
          aria-label={playing ? "Pause" : "Play"}
          disabled={turns === 0}
          onClick={toggle}
        >
          {playing ? <Pause size={16} /> : <Play size={16} />}
        </button>
        <Timeline turn={turn} turns={turns} before={before} onTurn={seek} />
      </footer>
    </main>
  );
}

/** Returns the way to call it off. */
function after(delay: number, job: () => void): () => void {
  const timer = setTimeout(job, delay);
  return () => clearTimeout(timer);
}
