/** The one game that this tab has open, and the ways into it. */
import { signal } from "@preact/signals";
import type { DrillFile } from "../lab/drills/drill.ts";
import { isOver } from "../rooms/progress.ts";
import { isSlowDevice } from "../ui/device.ts";
import type { Lineup } from "../ui/game-ui.ts";
import type { GameName } from "./catalogue.ts";
import { complaint } from "./complaint.ts";
import { freshWord } from "./entropy.ts";
import { go, route, shift } from "./route.ts";
import { findSave } from "./saves/store.ts";
import { Sitting } from "./sitting.ts";
import type { Source } from "./workers/host.ts";
import { spawnTable } from "./workers/table-thread.ts";

/** With neither a sitting nor a failure, the game is still opening. */
export interface Visit {
  readonly id: string;
  readonly sitting?: Sitting;
  readonly failure?: string;
}

export const visit = signal<Visit | undefined>(undefined);

addEventListener("beforeunload", (event) => {
  if (visit.value?.sitting?.trouble.value) event.preventDefault();
});

export function startGame(game: GameName, lineup: Lineup): void {
  if (!mayLeave()) return;
  const id = freshWord();
  void open(id, async () => [id, game, { game, lineup: { frugal: isSlowDevice(), ...lineup } }]);
  go({ to: "game", id });
}

/** The person plays it as it is written; or an agent does, and the person watches. */
export function startDrill(game: GameName, { file, text }: DrillFile, agent: string | null): void {
  if (!mayLeave()) return;
  const id = freshWord();
  void open(id, async () => [id, game, { game, drill: { file, text, rotation: 0 }, agent }]);
  go(agent === null ? { to: "game", id } : { to: "replay", id, turn: 0 });
}

/** Opens a saved game, unless it is open and well. Play from a named save goes on in a copy, under a new address. */
export function enterGame(id: string): void {
  const now = visit.value;
  if (now?.id === id && !now.failure && !now.sitting?.stopped.value) return;
  if (now && !mayLeave()) {
    shift({ to: "game", id: now.id });
    return;
  }
  void open(id, async () => {
    const save = await findSave(id);
    return [save.name === undefined || isOver(save) ? id : freshWord(), save.game, { save: id }];
  });
}

export function leaveGame(): void {
  visit.value?.sitting?.close();
  visit.value = undefined;
}

function mayLeave(): boolean {
  return !visit.value?.sitting?.trouble.value || confirm("Your latest play is not saved, and will be lost. Go on?");
}

async function open(id: string, plan: () => Promise<[id: string, game: GameName, source: Source]>): Promise<void> {
  leaveGame();
  const opening = { id };
  visit.value = opening;
  const connection = spawnTable();
  try {
    const sitting = await Promise.race([Sitting.open(connection, ...(await plan())), connection.failure]);
    if (visit.value !== opening) return sitting.close();
    visit.value = { id: sitting.id, sitting };
    const at = route.value;
    if ("id" in at && at.id === id && sitting.id !== id) shift({ ...at, id: sitting.id });
  } catch (error) {
    connection.end();
    if (visit.value === opening) visit.value = { id, failure: complaint(error) };
  }
}
