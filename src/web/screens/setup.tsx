import type { JSX } from "preact";
import { GAMES, type GameName, SCREENS } from "../catalogue.ts";
import { startGame } from "../visit.ts";
import { Halt, Page } from "./frame.tsx";
import { useLoading } from "./loading.ts";

export function Setup({ game }: { game: GameName }): JSX.Element {
  const { title } = GAMES[game];
  const { value: ui, failure } = useLoading(SCREENS[game], game);
  if (failure) return <Halt title={`${title} cannot be loaded`} reason={failure} />;
  return (
    <Page title={`New game of ${title}`}>
      <header class="app-heading">
        <h1>New game of {title}</h1>
      </header>
      {ui && <ui.Setup onStart={(lineup) => startGame(game, lineup)} />}
    </Page>
  );
}
