/** `fairfoe match`. */
import { resolve } from "node:path";
import { InputError } from "../core/input-error.ts";
import type { MatchResult } from "../lab/matches/result.ts";
import { type MatchReport, runMatch } from "../lab/matches/run.ts";
import type { Hypotheses, SequentialResult } from "../lab/matches/sequential.ts";
import { type Entrant, specOf } from "../lab/suite/entrant.ts";
import { agentUrl } from "./games.ts";
import { type ContestFlags, describeFaults, eloRange, scoreRange, signed, termsOf } from "./match/words.ts";
import { count, figure, scorecardTable, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";

interface Flags extends ContestFlags, Pick<Hypotheses, "alpha" | "beta"> {
  readonly games?: number;
  readonly without?: readonly string[];
  readonly budget?: number;
  readonly scorecards?: string;
  readonly sprt?: readonly [number, number];
  readonly logistic?: boolean;
}

const GAMES = { fixed: 1000, sequential: 100_000 };
const PATH_POINTS = 8;

export async function match(game: string, agents: readonly [string, string], flags: Flags): Promise<void> {
  const sprt = hypothesesOf(flags);
  const games = flags.games ?? (sprt ? GAMES.sequential : GAMES.fixed);
  if (flags.scorecards && !flags.replays) throw new InputError("a scorecard is made from a record: give --replays too");
  const contest = {
    ...termsOf(game, flags),
    scorecards: flags.scorecards && resolve(flags.scorecards),
    agents: [changed(agentUrl(agents[0]), flags), agentUrl(agents[1])] as const,
  };
  const result = await running(
    flags,
    agents,
    reported(
      flags,
      (options) => runMatch(contest, games, { ...options, sprt }),
      (pages) => pages.matchPage,
    ),
  );
  const means = result.scorecards.map((card) =>
    Object.fromEntries(Object.entries(card).map(([field, { mean }]) => [field, mean])),
  );
  show(flags.json, result, [
    [`${result.game}: ${result.agents.join(" against ")}`],
    scoreTable(result),
    strengthLines(result),
    result.sprt ? testLines(result.sprt) : [],
    scorecardTable(["mean for a seat", ...result.agents], means),
    lossTable(result, flags),
    describeFaults(result),
    notes(result, games, flags),
  ]);
  if (result.sprt && result.sprt.verdict !== "pass") process.exitCode = 1;
}

function hypothesesOf({ sprt, alpha, beta, logistic }: Flags): Hypotheses | undefined {
  if (sprt) return { elo0: sprt[0], elo1: sprt[1], alpha, beta, scale: logistic ? "logistic" : "normalised" };
  if (alpha === undefined && beta === undefined && !logistic) return undefined;
  throw new InputError("--alpha, --beta and --logistic belong to the sequential test: give --sprt too");
}

function changed(entrant: Entrant, { without, budget }: Flags): Entrant {
  if (!without && budget === undefined) return entrant;
  const spec = specOf(entrant);
  return {
    ...spec,
    name: spec.name && without ? `${spec.name} without ${without.join(", ")}` : spec.name,
    without: [...(spec.without ?? []), ...(without ?? [])],
    budget: budget ?? spec.budget,
  };
}

function scoreTable({ games, wins, draws, losses, score, interval, decided, agentErrors }: MatchResult): string[] {
  return table(
    ["games", "wins", "draws", "losses", "score", "95% interval", "decided", "agent errors"],
    [
      [
        games,
        wins,
        draws,
        losses,
        score.toFixed(3),
        scoreRange(interval),
        `${Math.round(decided * 100)}%`,
        agentErrors,
      ],
    ],
  );
}

function strengthLines({ elo, eloInterval, normalisedElo, normalisedEloInterval, bins }: MatchResult): string[] {
  const most = (bins.length - 1) / 2;
  const scales = [
    ["Elo", elo, eloInterval],
    ["Normalised Elo", normalisedElo, normalisedEloInterval],
  ] as const;
  return [
    ...scales.flatMap(([name, value, interval]) =>
      value === undefined || !interval ? [] : `${name} ${signed(value)} (95% interval ${eloRange(interval)})`,
    ),
    `${most === 2 ? "Pairs" : "Seeds"} with 0 to ${count(most, "point")}, by halves: ${bins.join(", ")}`,
  ];
}

function testLines({ elo0, elo1, scale, verdict, llr, bounds, path }: SequentialResult): string[] {
  const steps = Math.min(PATH_POINTS, path.length - 1);
  const points = Array.from({ length: steps }, (_, step) => path[Math.round(((step + 1) * (path.length - 1)) / steps)]);
  const [ratio, lower, upper] = [llr, bounds.lower, bounds.upper].map((value) => value.toFixed(2));
  return [
    `Sequential test of ${figure(elo1)} against ${figure(elo0)} ${scale} Elo: ${verdict}, with LLR ${ratio} (bounds ${lower} and ${upper})`,
    ...table(
      ["games", ...points.map((point) => figure(point.games))],
      [["LLR", ...points.map((point) => point.llr.toFixed(2))]],
    ),
  ];
}

function lossTable({ worstLosses }: MatchResult, { replays }: Flags): string[] {
  return table(
    ["worst losses", "seat", "turns", "ending", ...(replays ? ["record"] : [])],
    worstLosses.map(({ seed, seats, turns, reason, record }) => [
      seed,
      seats.join(", "),
      turns,
      String(reason),
      ...(record ? [record] : []),
    ]),
  );
}

function notes(result: MatchReport, games: number, { replays }: Flags): string[] {
  const { par, distinctGames, sprt } = result;
  return [
    result.games > games && `Played ${result.games} games and not ${games}, to finish the last seed's rotation.`,
    par !== undefined && par !== 0.5 && `Par is ${par.toFixed(3)}.`,
    distinctGames < result.games &&
      `Repeats count once: the bins, intervals and tests rest on ${figure(distinctGames)} of the ${count(result.games, "game")}.`,
    result.provisional &&
      (sprt
        ? "Provisional: a run that may stop early overstates its score."
        : "Provisional: fewer than 1,000 different games."),
    replays && `Records are in ${replays}.`,
    `Signature ${result.signature}`,
  ].flatMap((note) => note || []);
}
