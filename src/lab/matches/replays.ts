/** The folder that a match's records go into. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { RECORD_EXTENSION } from "../../core/record/format.ts";
import { systemReason } from "../system-reason.ts";
import type { SeedAccount } from "./account.ts";
import type { Contest } from "./contest.ts";

export const SCORECARD_EXTENSION = ".scorecard.json";
const MAX_NAME_LENGTH = 60;

/** Writes down each game's record and any scorecard, and gives the seed back with the records' paths in place of them. */
export function filePapers({ replays, scorecards }: Contest, name: string, seed: SeedAccount): SeedAccount {
  if (!replays) return seed;
  const games = seed.games.map(({ papers, ...game }, rotation) => {
    if (!papers) return game;
    const record = writeReplay(replays, `${name}-${rotation}`, Buffer.from(papers.file, "base64"));
    if (scorecards) {
      const text = `${JSON.stringify({ ...papers.scorecard, record }, undefined, 2)}\n`;
      writeWhole(join(scorecards, basename(record, RECORD_EXTENSION) + SCORECARD_EXTENSION), text);
    }
    return { ...game, record };
  });
  return { ...seed, games };
}

/** Returns the path. It ends in a hash of the record, so no run ever overwrites another run's games. */
export function writeReplay(folder: string, name: string, file: Uint8Array): string {
  const plain = name.replace(/[^\p{L}\p{N}_-]/gu, "_").slice(-MAX_NAME_LENGTH);
  const path = join(
    folder,
    `${plain}-${createHash("sha256").update(file).digest("hex").slice(0, 8)}${RECORD_EXTENSION}`,
  );
  writeWhole(path, file);
  return path;
}

export function writeWhole(path: string, content: Uint8Array | string): void {
  writingTo(dirname(path), () => {
    writeFileSync(`${path}.part`, content);
    renameSync(`${path}.part`, path);
  });
}

/** Makes the folder, and proves that it takes files before any game is played. */
export function prepareReplays(folder: string): void {
  writingTo(folder, () => {
    makeFolder(folder);
    rmdirSync(mkdtempSync(join(folder, ".trial-")));
  });
}

/** Node's own recursive mkdir never returns on a file system that refuses new folders with ENOENT. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder);
}

function writingTo(folder: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    throw new InputError(`cannot write records to ${folder}: ${systemReason(cause)}`, { cause });
  }
}
