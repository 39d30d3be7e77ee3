/** A game's address: play while it runs, the result once it is over, and the replay of either. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Route } from "../route.ts";
import { enterGame, visit } from "../visit.ts";
import { End } from "./end.tsx";
import { Halt, Waiting } from "./frame.tsx";
import { PlayScreen } from "./play.tsx";
import { ReplayScreen } from "./replay.tsx";

export function GameScreen({ at }: { at: Extract<Route, { id: string }> }): JSX.Element {
  const { id } = at;
  useEffect(() => enterGame(id), [id]);
  const { sitting, failure } = visit.value?.id === id ? visit.value : {};
  if (failure) return <Halt title="This game cannot be opened" reason={failure} />;
  if (!sitting) return <Waiting>Setting the table…</Waiting>;
  const stopped = sitting.stopped.value;
  if (stopped) {
    return (
      <Halt title="Play has stopped here" reason={stopped}>
        <button type="button" class="primary" onClick={() => enterGame(id)}>
          Continue in this tab
        </button>
      </Halt>
    );
  }
  if (at.to === "replay") return <ReplayScreen sitting={sitting} at={at} />;
  return sitting.concluded.value ? <End sitting={sitting} /> : <PlayScreen sitting={sitting} />;
}
