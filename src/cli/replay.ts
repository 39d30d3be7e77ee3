/** `fairfoe replay`. */
import { InputError } from "../core/input-error.ts";
import type { GameRecord } from "../core/record/format.ts";
import { checkRecordSize, parseRecord } from "../core/record/parse.ts";
import { verifyRecord } from "../core/record/verify.ts";
import { blaming, loadSuite } from "../lab/modules.ts";
import { scorecardOf } from "../lab/scorecard.ts";
import type { AnySuite } from "../lab/suite.ts";
import { fileSize, readBytes } from "./files.ts";
import { BUILT_IN, suiteUrl } from "./games.ts";
import { count, scorecardTable, show, table } from "./output.ts";

export async function replay(path: string, flags: { game?: string; json?: boolean }): Promise<void> {
  // Whatever the game prints must stay out of the result.
  globalThis.console = new console.Console(process.stderr);
  checkRecordSize(fileSize(path));
  const record = await parseRecord(readBytes(path));
  const { header, ending } = record;
  const suite = await suiteFor(header.game, flags.game);
  const verification = verifyRecord(suite.game, record);
  const { verified, turns, reason } = verification;
  const failures = record.steps.flatMap((step) => step.failures ?? []);
  const seats = header.seats.map(({ kind, name }, seat) => ({
    kind,
    name,
    points: ending?.outcome.points[seat],
    agentErrors: failures.filter((failure) => failure.seat === seat).length,
  }));
  // Only updates that the rules gave again can be trusted, and a game that is still going keeps its fog.
  const scorecards = verified && ending ? await blaming("the scorecard failed", () => scorecardsOf(suite, record)) : [];
  const { game, rulesVersion } = header;
  show(flags.json, { ...verification, game, rulesVersion, ...ending, seats, scorecards }, [
    [`${game}, rules version ${rulesVersion}: ${count(turns, "turn")}, ${ending?.outcome.reason ?? "still going"}`],
    table(
      ["seat", "player", "points", "agent errors"],
      seats.map(({ name, points, agentErrors }, seat) => [seat, name, points ?? "–", agentErrors]),
    ),
    scorecardTable(["scorecard", ...seats.map((_, seat) => `seat ${seat}`)], scorecards),
    [verified ? `Verified${ending ? `, signature ${ending.signature}` : ""}` : `Not verified: ${reason}`],
  ]);
  if (!verified) process.exitCode = 1;
}

/** A record names a game but never a module: opening a file must not run code of its choosing. */
async function suiteFor(name: string, given: string | undefined): Promise<AnySuite> {
  const url = given === undefined ? BUILT_IN.get(name) : suiteUrl(given);
  if (!url) throw new InputError(`the record is of "${name}", which is not built in: give its module with --game`);
  const suite = await loadSuite(url);
  if (suite.game.name !== name) throw new InputError(`the record is of "${name}", not of ${suite.game.name}`);
  return suite;
}

function scorecardsOf(suite: AnySuite, record: GameRecord): Record<string, number>[] {
  return record.header.seats.map((_, seat) => scorecardOf(suite, record.steps, seat));
}
