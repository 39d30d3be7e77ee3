/** The page of drills: the game's own, and one from the player's file. Each can be played, or watched. */
import { signal } from "@preact/signals";
import { Eye, FileUp, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { GAMES, type GameName, offerOf } from "../catalogue.ts";
import { capitalised, complaint } from "../complaint.ts";
import type { DrillCard } from "../drills/card.ts";
import { startDrill } from "../visit.ts";
import { errand } from "../workers/table-thread.ts";
import { Task } from "./drill.tsx";
import { Page } from "./frame.tsx";
import { useLoading } from "./loading.ts";

/** The file that was opened last stays on the page while its games are played. */
const opened = signal<{ readonly game: GameName; readonly card: DrillCard } | undefined>(undefined);

export function Drills({ game }: { game: GameName }): JSX.Element {
  const { value: cards, failure } = useLoading(() => errand((table) => table.listDrills(game)), game);
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      opened.value = { game, card: await errand((table) => table.readDrill(game, file)) };
      setFault(undefined);
    } catch (error) {
      opened.value = undefined;
      // A fault starts with the file's name, which must keep its letter case.
      setFault(error instanceof Error && error.name === "InputError" ? error.message : complaint(error));
    }
    // The same file may be picked again once it is mended.
    input.value = "";
  };
  return (
    <Page title="Drills">
      <header class="app-heading">
        <div>
          <h1>{GAMES[game].title} drills</h1>
          <p class="muted">Small scenarios with a right answer. Play one yourself, or watch an agent try.</p>
        </div>
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => read(currentTarget)} />
        <button type="button" onClick={() => picker.current?.click()}>
          <FileUp size={16} /> Open a drill file
        </button>
      </header>
      {(fault ?? failure) && (
        <p class="panel drill-fault bad" role="alert">
          {fault ?? failure}
        </p>
      )}
      {opened.value?.game === game && <Shelf game={game} title={opened.value.card.file} cards={[opened.value.card]} />}
      {cards && <Shelf game={game} title="Built in" cards={cards} />}
    </Page>
  );
}

function Shelf({ game, title, cards }: { game: GameName; title: string; cards: readonly DrillCard[] }): JSX.Element {
  return (
    <section class="app-section" aria-label={title}>
      <h2>{title}</h2>
      <div class="drill-shelf">
        {cards.map((card) => (
          <Card key={card.text} game={game} card={card} />
        ))}
      </div>
    </section>
  );
}

function Card({ game, card }: { game: GameName; card: DrillCard }): JSX.Element {
  const agents = [...GAMES[game].agents.map(({ name }) => name), ...card.agents];
  const [watched, setWatched] = useState(agents[0]);
  return (
    <article class="panel drill-card" aria-label={card.name}>
      <h3>{card.name}</h3>
      <Task card={card} />
      <div class="drill-ways">
        <button type="button" class="primary" onClick={() => startDrill(game, card, null)}>
          <Swords size={16} /> Play
        </button>
        <button type="button" onClick={() => startDrill(game, card, watched)}>
          <Eye size={16} /> Watch
        </button>
        <select
          aria-label="Agent to watch"
          value={watched}
          onChange={({ currentTarget }) => setWatched(currentTarget.value)}
        >
          {agents.map((name) => (
            <option key={name} value={name}>
              {offerOf(game, name)?.title ?? capitalised(name)}
            </option>
          ))}
        </select>
      </div>
    </article>
  );
}
