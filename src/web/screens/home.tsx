import { Dices, EyeOff, Play, Scale, SlidersHorizontal, Swords, Target } from "lucide-preact";
import type { JSX } from "preact";
import { isOver } from "../../rooms/progress.ts";
import { agentNamed, GAMES, type GameName, isGame, SCREENS } from "../catalogue.ts";
import { attempt } from "../notices.ts";
import { href } from "../route.ts";
import type { Save } from "../saves/store.ts";
import { startGame } from "../visit.ts";
import { Page } from "./frame.tsx";
import { useLoading } from "./loading.ts";
import { ago, opponents, stage, useSaves } from "./save-list.ts";
import "./home.css";

const PROMISES = [
  { Icon: EyeOff, title: "The same fog", text: "The opponent is sent exactly what a person in its seat would see." },
  {
    Icon: Scale,
    title: "The same rules",
    text: "Its orders pass the same checks as yours. It gets no bonus of any kind.",
  },
  {
    Icon: Dices,
    title: "Sealed dice",
    text: "Luck is sealed before turn 1. Afterwards you can check it, and read the opponent's mind.",
  },
];

export function Home(): JSX.Element {
  const [saves] = useSaves();
  const going = saves.value?.filter((save) => save.name === undefined && !isOver(save)) ?? [];
  return (
    <Page>
      <h1 class="home-claim">
        Strategy games against opponents that <em>cannot cheat</em>.
      </h1>
      {Object.keys(GAMES)
        .filter(isGame)
        .map((game) => (
          <GameCard key={game} game={game} latest={going.find((save) => save.game === game)} />
        ))}
      <ul class="home-promises">
        {PROMISES.map(({ Icon, title, text }) => (
          <li key={title}>
            <Icon size={22} />
            <div>
              <h2>{title}</h2>
              <p class="muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function GameCard({ game, latest }: { game: GameName; latest: Save | undefined }): JSX.Element {
  const { title, usual } = GAMES[game];
  const { value: ui, failure } = useLoading(SCREENS[game], game);
  const quickStart = (): Promise<void> =>
    attempt("The game could not start.", async () => startGame(game, (await SCREENS[game]()).quickStart(usual)));
  return (
    <section class="panel home-game" aria-label={title}>
      <div class="home-picture">{ui && <ui.Picture />}</div>
      <div class="home-offer">
        <h2>{title}</h2>
        <p class={failure ? "bad" : "muted"}>{failure ?? ui?.tagline}</p>
        {latest && (
          <a class="button primary" href={href({ to: "game", id: latest.id })}>
            <Play size={20} />
            <span>
              Continue
              <small>
                {stage(latest)} {opponents(latest)}, {ago(latest.savedAt)}
              </small>
            </span>
          </a>
        )}
        <button type="button" class={latest ? "" : "primary"} onClick={quickStart}>
          <Swords size={20} />
          <span>
            Quick start
            <small>Straight to the first turn, against {agentNamed(game, usual).title}</small>
          </span>
        </button>
        <a class="button" href={href({ to: "setup", game })}>
          <SlidersHorizontal size={20} />
          <span>
            New game
            <small>Choose the map and the opponents</small>
          </span>
        </a>
        <a class="button" href={href({ to: "drills", game })}>
          <Target size={20} />
          <span>
            Drills
            <small>Small scenarios with a right answer</small>
          </span>
        </a>
      </div>
    </section>
  );
}
