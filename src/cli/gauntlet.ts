/** `fairfoe gauntlet`. */
import type { Tooth } from "../lab/gauntlet/teeth.ts";
import { type GauntletOptions, type GauntletResult, objectionsTo, runGauntlet } from "../lab/gauntlet.ts";
import { agentUrl } from "./games.ts";
import { conclude, decimals, gauntletTables, MARKS } from "./gates/tables.ts";
import { type ContestFlags, termsOf } from "./match/words.ts";
import { figure, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";

interface Flags extends ContestFlags, GauntletOptions {
  readonly only?: readonly string[];
}

export async function gauntlet(game: string, agent: string, flags: Flags): Promise<void> {
  const { games, fixed, teeth, only, replays } = flags;
  const ordeal = { ...termsOf(game, flags), agent: agentUrl(agent), only };
  const result = await running(
    flags,
    [agent],
    reported(
      flags,
      (options) => runGauntlet(ordeal, { ...options, games, fixed, teeth }),
      (pages) => (tried, desk) => pages.gauntletPage(tried, desk, ordeal.agent),
    ),
  );
  show(flags.json, result, [
    [`${result.game}: ${result.agent} against the gauntlet`],
    ...gauntletTables(result),
    teethTable(result.teeth ?? []),
    [...provisional(result), ...(replays ? [`Records are in ${replays}.`] : [])],
    conclude(result.verdict, objectionsTo(result)),
  ]);
}

function teethTable(teeth: readonly Tooth[]): string[] {
  return table(
    ["teeth", "skill", "games", "with it", "without", "95% interval", "fires", ""],
    teeth.map(({ antagonist, skill, with: sharp, without, tripwires, verdict }) => [
      antagonist,
      skill ?? "–",
      without?.games ?? 0,
      decimals(sharp?.score),
      decimals(without?.score),
      without?.interval.map(decimals).join("–") ?? "",
      tripwires.flatMap((tripwire) => (tripwire.verdict === "fail" ? tripwire.name : [])).join(", "),
      MARKS[verdict],
    ]),
  );
}

function provisional({ provisional, fixed, cap, rows }: GauntletResult): string[] {
  if (!provisional || rows.length === 0) return [];
  return [
    fixed
      ? "Provisional: fewer than 1,000 games a row."
      : `Each row stopped once it was decided, or at ${figure(cap)} games. For scores to publish, use --fixed.`,
  ];
}
