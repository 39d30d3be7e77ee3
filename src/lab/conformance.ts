/**
 * The one test of the seat contract, which every game calls. It plays a few games, then examines each as a whole
 * and position by position. The audit tests what a seat may know; this tests everything else.
 */
import type { AnyAgentKind } from "../core/agent.ts";
import { childSalt, makeDraw } from "../core/draw.ts";
import { Match, viewOf } from "../core/match.ts";
import { streamOf } from "../core/record/format.ts";
import { POSITION_CHECKS } from "./conformance/position.ts";
import { GAME_CHECKS, type Played, play } from "./conformance/whole-game.ts";
import type { AnySuite, SetupOptions, Suite } from "./suite.ts";

/** About how many positions of each game are examined. */
const POSITIONS = 8;

export interface ConformanceOptions<View> extends Omit<SetupOptions, "seed"> {
  /** The agent that plays. The suite's `random` if it has one, which reaches the oddest positions; else `default`. */
  readonly agent?: AnyAgentKind;
  /** Games are played on seeds `PREFIX-0`, `PREFIX-1`, … */
  readonly seeds?: string;
  readonly games?: number;
  /** The part of a view that a world imagined from it must report again. */
  presentFacts?(view: View): unknown;
}

/** The first failure of one check. */
interface Breach {
  readonly name: string;
  readonly line: string;
  readonly error: unknown;
}

/** Hears of a check, runs it, and notes its first failure. */
type Attempt = (name: string, place: string, check: () => unknown) => Promise<void>;

/** Resolves if the game keeps the contract. Otherwise rejects with an error that has a line for each broken part. */
export async function checkConformance<Setup, World, Update, View, Orders>(
  suite: Suite<Setup, World, Update, View, Orders>,
  options: ConformanceOptions<View> = {},
): Promise<void> {
  const faults = await breachesOf(suite, options);
  if (faults.length === 0) return;
  const lines = faults.map(({ line }) => `\n  ${line}`).join("");
  throw new Error(`${suite.game.name} breaks the seat contract:${lines}`, { cause: faults[0].error });
}

export async function breachesOf(suite: AnySuite, options: ConformanceOptions<unknown>): Promise<Breach[]> {
  const { agent = suite.agents.random ?? suite.agents.default, seeds = "conformance", games = 3 } = options;
  const { map, rules, seats, teams } = options;
  const broken = new Map<string, Breach>();
  const attempt: Attempt = async (name, place, check) => {
    try {
      if (!broken.has(name)) await check();
    } catch (error) {
      broken.set(name, { name, line: `${name} (${place}): ${error instanceof Error ? error.message : error}`, error });
    }
  };
  for (let index = 0; index < games; index++) {
    const seed = `${seeds}-${index}`;
    await attempt("playing", seed, async () => {
      const played = await play(suite, { seed, map, rules, seats, teams }, agent);
      for (const [name, check] of Object.entries(GAME_CHECKS)) await attempt(name, seed, () => check(played));
      await examinePositions(played, options, attempt);
    });
  }
  return [...broken.values()];
}

async function examinePositions(
  { suite: { game }, options: { seed }, steps, record: { header } }: Played,
  { presentFacts }: ConformanceOptions<unknown>,
  attempt: Attempt,
): Promise<void> {
  const { match } = Match.start(game, header.setup, header.secrets.dice);
  // An odd stride visits both seats of an alternating game.
  const stride = Math.floor(steps.length / POSITIONS) | 1;
  for (const { orders } of steps.slice(1)) {
    const { turn, outcome } = match;
    if (outcome) return;
    if (turn % stride === 0) {
      const views = orders.map((_, seat) => viewOf(game, streamOf({ steps: steps.slice(0, turn + 1) }, seat)));
      const draw = makeDraw(childSalt(header.secrets.dice, "conformance", turn));
      const position = { game, world: match.inspect((world) => world), views, orders, draw, presentFacts };
      for (const [name, check] of Object.entries(POSITION_CHECKS)) {
        await attempt(name, `${seed}, turn ${turn}`, () => check(position));
      }
    }
    for (const [seat, text] of orders.entries()) if (text !== null) match.submit(seat, text);
    match.advance();
  }
}
