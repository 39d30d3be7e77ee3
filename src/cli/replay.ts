/** `fairfoe replay`. */
import { InputError } from "../core/input-error.ts";
import { checkRecordSize, parseRecord } from "../core/record/parse.ts";
import { fileSize, readBytes } from "../lab/files.ts";
import { matchScorecard } from "../lab/matches/scorecard.ts";
import { blaming, loadSuite } from "../lab/modules.ts";
import type { AnySuite } from "../lab/suite.ts";
import { BUILT_IN, suiteUrl } from "./games.ts";
import { count, scorecardTable, show, table } from "./output.ts";

export async function replay(path: string, flags: { game?: string; json?: boolean }): Promise<void> {
  // Whatever the game prints must stay out of the result.
  globalThis.console = new console.Console(process.stderr);
  checkRecordSize(fileSize(path));
  const record = await parseRecord(readBytes(path));
  const { header, ending } = record;
  const suite = await suiteFor(header.game, flags.game);
  const card = await blaming("the scorecard failed", () => matchScorecard(suite, record));
  const { verified, turns, unverified, firstDamage } = card;
  const seats = card.seats.map(({ name, points, agentErrors }, seat) => ({
    kind: header.seats[seat].kind,
    name,
    points,
    agentErrors,
  }));
  const scorecards = verified && ending ? card.seats.map((seat) => seat.figures) : [];
  const { game, rulesVersion } = header;
  show(
    flags.json,
    {
      verified,
      turns,
      reason: unverified,
      firstDamage,
      game,
      rulesVersion,
      ...ending,
      seats,
      scorecards,
      scorecard: { ...card, record: path },
    },
    [
      [`${game}, rules version ${rulesVersion}: ${count(turns, "turn")}, ${ending?.outcome.reason ?? "still going"}`],
      table(
        ["seat", "player", "points", "agent errors"],
        seats.map(({ name, points, agentErrors }, seat) => [seat, name, points ?? "–", agentErrors]),
      ),
      scorecardTable(["scorecard", ...seats.map((_, seat) => `seat ${seat}`)], scorecards),
      [verified ? `Verified${ending ? `, signature ${ending.signature}` : ""}` : `Not verified: ${unverified}`],
    ],
  );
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
