/** What can be learned about a bot's command before it plays. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "../../core/input-error.ts";
import { BotProcess } from "./process.ts";

export const BOT_PREFIX = "exec:";

/** The shell's exit statuses for a program that it cannot run or find. */
const UNSTARTABLE = [126, 127];
const TRIAL_SECONDS = 2;
const MAX_COMPLAINT_LENGTH = 10_000;
const MAX_HASHED_BYTES = 2 ** 27;

/** Runs it once with no input, and refuses it if its program or script is not there. A crash is left for the games. */
export async function checkCommand(command: string): Promise<void> {
  if (command.trim() === "") throw new InputError(`${BOT_PREFIX} needs a command, as in "${BOT_PREFIX}python3 bot.py"`);
  let complaint = "";
  const trial = new BotProcess(command, (text) => {
    complaint = (complaint + text).slice(0, MAX_COMPLAINT_LENGTH);
  });
  trial.closeInput();
  await trial.readLine(TRIAL_SECONDS).catch(() => {});
  trial.kill();
  if (!trial.status) return;
  const script = wordsOf(command).find((word) => /\.\w+$/.test(word) && complaint.includes(word) && !existsSync(word));
  const [, shell] = complaint.match(/^\/bin\/sh: (?:-c: )?(?:line )?(?:\d+: )?(.+)/) ?? [];
  const byShell = UNSTARTABLE.includes(trial.status) || /^syntax error/i.test(shell ?? "");
  const cause = byShell ? (shell ?? complaint.trim()) : script && `there is no file ${script}`;
  if (cause) throw new InputError(`cannot start ${BOT_PREFIX}${command}: ${cause}`);
}

/** A number that changes with the files that the command names, so that results of two versions are never mixed. */
export function versionOf(command: string): number {
  const hash = createHash("sha256");
  for (const word of wordsOf(command)) {
    const stats = existsSync(word) ? statSync(word) : undefined;
    if (stats?.isFile() && stats.size <= MAX_HASHED_BYTES) hash.update(readFileSync(word));
  }
  return hash.digest().readUIntBE(0, 3) + 1;
}

/** Its arguments, without their quotes and without the files that output is sent to. */
function wordsOf(command: string): string[] {
  const words = command.matchAll(/(>\s*)?(?:"([^"]*)"|'([^']*)'|([^\s"';|&<>]+))/g);
  return [...words].flatMap(([, redirected, double, single, bare]) => (redirected ? [] : (double ?? single ?? bare)));
}
