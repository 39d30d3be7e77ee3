/** The Workers' ways to a drill. Nothing that reads or stages a drill loads until it is wanted. */
import { InputError } from "../../core/input-error.ts";
import type { GameRecord, RecordedDrill } from "../../core/record/format.ts";
import type { GameName } from "../catalogue.ts";
import type { DrillCard } from "./card.ts";
import type { AppDrill } from "./staging.ts";

const MAX_BYTES = 2 ** 20;

export async function listDrills(game: GameName): Promise<DrillCard[]> {
  return (await import("./staging.ts")).ownDrills(game);
}

export async function readDrill(game: GameName, file: File): Promise<DrillCard> {
  if (file.size > MAX_BYTES) throw new InputError(`${file.name} is too large: it is over 1 MB`);
  const drill = await loadDrill(game, { file: file.name, text: await file.text(), rotation: 0 });
  // Laying the table finds an opponent that the app does not have.
  drill.lineup(null);
  return drill.card;
}

/** A record's drill, if it has one, with its umpire brought up to the record's last turn. */
export async function reviewed(game: GameName, { header, steps }: GameRecord): Promise<AppDrill | undefined> {
  const drill = header.drill && (await loadDrill(game, header.drill));
  drill?.review(header, steps.slice(1));
  return drill;
}

export async function loadDrill(game: GameName, recorded: RecordedDrill): Promise<AppDrill> {
  return (await import("./staging.ts")).openDrill(game, recorded);
}
