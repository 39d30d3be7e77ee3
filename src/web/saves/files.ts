/** Records as files, in and out of the saves. This runs in a Worker: reading a large record takes seconds. */
import type { AnyGame } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import { type GameRecord, makeRecord } from "../../core/record/format.ts";
import { checkRecordSize, parseRecord } from "../../core/record/parse.ts";
import { resumeRecord, viewAt } from "../../core/record/resume.ts";
import { isOver } from "../../rooms/progress.ts";
import { agentNamed, type GameName, gameNamed, RULES } from "../catalogue.ts";
import { reviewed } from "../drills/reading.ts";
import { freshWord } from "../entropy.ts";
import { companyOf } from "./company.ts";
import { type Label, readDraft, readSave, writeSave } from "./store.ts";

export interface Imported {
  readonly id: string;
  /** Whether the file held drafted orders that the rules refuse, which were left out. */
  readonly draftDropped: boolean;
}

/** Stores a file as a new named save. Nothing is written until all of it has been read and found sound. */
export async function importFile(file: Blob, name: string): Promise<Imported> {
  checkRecordSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const record = await parseRecord(bytes);
  const { header, steps, ending, pending } = record;
  const game = gameNamed(header.game);
  const rules = await RULES[game]();
  const turn = steps.length - 1;
  const progress = { turn, outcome: ending?.outcome, closed: !ending && (await isClosedDrill(game, record)) };
  const over = isOver(progress);
  if (over) for (const seat of header.seats.keys()) viewAt(rules, record, seat, turn);
  const draft = over ? undefined : soundDraft(game, rules, record);
  const id = await saveFile({ ...companyOf(game, header.seats), name, ...progress }, bytes, draft);
  return { id, draftDropped: !over && pending !== undefined && draft === undefined };
}

/** Stores a whole file as a new save, and returns its id. */
export async function saveFile(label: Omit<Label, "id">, file: Uint8Array, draft: unknown): Promise<string> {
  const id = freshWord();
  await writeSave({ ...label, id }, undefined, { chunk: file, bookmark: new Uint8Array() }, draft);
  return id;
}

export async function exportSave(id: string): Promise<Blob> {
  const { save, chunks, bookmark } = await readSave(id);
  return new Blob([makeRecord(chunks, bookmark, await readDraft(id, save.turn))]);
}

/** A drill between agents is recorded only once it is over. */
async function isClosedDrill(game: GameName, record: GameRecord): Promise<boolean> {
  const { drill, seats } = record.header;
  if (drill && seats.every(({ kind }) => kind === "agent")) return true;
  return (await reviewed(game, record))?.umpire.finished ?? false;
}

/** Checks that an unfinished game can go on here, and returns its drafted orders if they are legal. */
function soundDraft(game: GameName, rules: AnyGame, record: GameRecord): unknown {
  const { header, pending } = record;
  const people = [...header.seats.keys()].filter((seat) => header.seats[seat].kind === "person");
  if (people.length !== 1) {
    throw new InputError(`this unfinished game has seats for ${people.length} people, and the app seats one`);
  }
  for (const { kind, name } of header.seats) if (kind === "agent" && !header.drill) agentNamed(game, name);
  const { match } = resumeRecord(rules, record);
  return pending !== undefined && match.check(people[0], JSON.stringify(pending)).ok ? pending : undefined;
}
