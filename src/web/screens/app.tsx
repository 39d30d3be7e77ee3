/** The screen that the address names, and the messages that float over every screen. */
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { complaint } from "../complaint.ts";
import { dismiss, notice } from "../notices.ts";
import { type Route, route } from "../route.ts";
import { visit } from "../visit.ts";
import { Drills } from "./drills.tsx";
import { Halt } from "./frame.tsx";
import { GameScreen } from "./game.tsx";
import { Home } from "./home.tsx";
import { Saves } from "./saves.tsx";
import { Setup } from "./setup.tsx";
import { UnsavedWarning } from "./unsaved.tsx";
import "./app.css";

export function App(): JSX.Element {
  const at = route.value;
  const sitting = visit.value?.sitting;
  const shown = notice.value;
  const screen = "id" in at ? `${at.to} ${at.id}` : at.to;
  useLayoutEffect(() => dismiss, [screen]);
  return (
    <>
      <Screen key={screen} at={at} />
      <div class="app-messages" aria-live="polite">
        {sitting && <UnsavedWarning sitting={sitting} />}
        {shown && (
          <div class={`panel app-message app-${shown.tone}`} role={shown.tone === "bad" ? "alert" : "status"}>
            <p>{shown.text}</p>
            <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
              <X size={16} />
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function Screen({ at }: { at: Route }): JSX.Element {
  const [error] = useErrorBoundary();
  if (error) return <Halt title="This screen cannot be shown" reason={complaint(error)} />;
  if (at.to === "home") return <Home />;
  if (at.to === "saves") return <Saves />;
  if ("id" in at) return <GameScreen at={at} />;
  return at.to === "setup" ? <Setup game={at.game} /> : <Drills game={at.game} />;
}
