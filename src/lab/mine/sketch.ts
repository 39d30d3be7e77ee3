/** A worker's share of mining: it reads records, and boils each down to who played, who won and the kinds of move. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Seating } from "../../core/game.ts";
import { type GameRecord, oneLine } from "../../core/record/format.ts";
import { checkRecordSize, parseRecord } from "../../core/record/parse.ts";
import { blaming, loadSuite } from "../modules.ts";
import type { AnySuite } from "../suite.ts";
import { systemReason } from "../system-reason.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import type { Listed, Skipped } from "./folder.ts";
import { movesByShape } from "./shape.ts";

/** One side of a game. It is a person's if a person had any of its seats. */
export interface Camp {
  readonly name: string;
  readonly person: boolean;
  /** Equal for the same agent with the same weights. */
  readonly build: string;
  readonly role?: string;
  readonly points: number;
  /** In pairs: a turn, and a place in the sketch's `kinds`. */
  readonly moves: Int32Array;
}

export interface Sketch {
  readonly path: string;
  readonly game: string;
  /** Equal for records in which the same players gave the same orders to the same end. */
  readonly play: string;
  /** Equal for records that had the same dice, and so the same seed. */
  readonly deal?: string;
  readonly turns: number;
  readonly kinds: readonly string[];
  readonly camps: readonly Camp[];
}

export type Read = Sketch | (Skipped & { readonly unfinished?: true });

/** What a suite says of its game, apart from its moves. */
export interface Lore {
  readonly game: string;
  readonly strongest?: string;
  readonly antagonists: readonly string[];
  readonly mistakes?: readonly string[];
  readonly fingerprint: string;
}

export async function openMine(url: string): Promise<Lore> {
  const { game, agents, antagonists = {}, mistakes } = await loadSuite(url);
  const names = Object.values(antagonists).map((antagonist) => antagonist?.agent?.name);
  return {
    game: game.name,
    strongest: agents.default?.name,
    antagonists: names,
    mistakes,
    fingerprint: fingerprint([]),
  };
}

/** `suites` gives a module's file URL for a game's name. */
export async function sketchFiles(job: { files: readonly Listed[]; suites: Map<string, string> }): Promise<Read[]> {
  const reads: Read[] = [];
  for (const { path, size } of job.files) {
    try {
      checkRecordSize(size);
      const record = await parseRecord(readFileSync(path));
      const url = job.suites.get(record.header.game);
      const suite = url === undefined ? undefined : await loadSuite(url);
      reads.push(await blaming("its moves cannot be read", () => sketchOf(path, record, suite)));
    } catch (error) {
      reads.push({ path, reason: oneLine(systemReason(error)) });
    }
  }
  return reads;
}

function sketchOf(path: string, { header, steps, ending }: GameRecord, suite: AnySuite | undefined): Read {
  if (!ending) return { path, reason: "the game is unfinished", unfinished: true };
  const seating: readonly Seating[] = suite?.game.seating(header.setup) ?? header.seats.map((_, side) => ({ side }));
  const sides = [...new Set(seating.map(({ side }) => side))];
  if (sides.length < 2) return { path, reason: "the game has only one side" };
  const kinds = new Map<string, number>();

  function movesOf(seat: number): number[] {
    const lists = suite?.moves?.(steps.map((step) => JSON.parse(step.updates[seat]))) ?? movesByShape(steps, seat);
    return lists.flatMap((list, turn) =>
      list.flatMap((kind) => {
        if (!kinds.has(kind)) kinds.set(kind, kinds.size);
        return [turn, kinds.get(kind) ?? 0];
      }),
    );
  }

  const camps = sides.map((side): Camp => {
    const seats = [...seating.keys()].filter((seat) => seating[seat].side === side);
    const occupants = seats.map((seat) => header.seats[seat]);
    const { kind, name, ...settings } = occupants.find((occupant) => occupant.kind === "person") ?? occupants[0];
    return {
      name,
      person: kind === "person",
      build: hashOf([kind, name, settings]),
      role: seating[seats[0]].role,
      points: ending.outcome.points[seats[0]],
      moves: Int32Array.from(seats.flatMap(movesOf)),
    };
  });
  const play = hashOf([camps.map(({ build }) => build), steps.map(({ orders }) => orders), ending]);
  const deal = hashOf(header.secrets.dice);
  return { path, game: header.game, play, deal, turns: steps.length - 1, kinds: [...kinds.keys()].map(oneLine), camps };
}

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
