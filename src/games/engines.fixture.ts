/** Games to be bundled and played in several JavaScript engines. They use nothing but the language. */
import {
  AgentPlayer,
  type AnyAgentKind,
  type AnyGame,
  drive,
  Match,
  makeSecrets,
  saltFromText,
} from "../core/index.ts";
import { digest } from "../core/secrets.ts";
import { agents } from "./cascade/ai/agents.ts";
import { doctrine } from "./cascade/ai/doctrine.ts";
import { random } from "./cascade/ai/random.ts";
import { cascade } from "./cascade/game.ts";
import { tictactoe } from "./tictactoe/game.ts";
import { random as anyCell } from "./tictactoe/random.ts";

/** Seeds with a letter outside ASCII, because engines turn text into bytes in different ways. */
const GAMES: Record<string, [AnyGame, unknown, AnyAgentKind[], turns?: number]> = {
  tictactoe: [tictactoe, {}, [anyCell, anyCell]],
  "a whole battle": [cascade, { map: "battle", seed: "Ørsted" }, [doctrine, random]],
  "the opening of a duel": [cascade, { map: "duel", seed: "Ørsted" }, [random, doctrine], 4],
  "a planner at war": [cascade, { map: "battle", seed: "Ørsted" }, [agents.overlord, doctrine], 9],
};

/** Each game's length, signature and a hash of everything that crossed the wire, as JSON text. */
export async function playAll(): Promise<string> {
  const results: Record<string, unknown> = {};
  for (const [name, [game, input, kinds, turns = Number.POSITIVE_INFINITY]] of Object.entries(GAMES)) {
    const setup = game.parseSetup(input);
    if (!setup.ok) throw new Error(setup.reason);
    const { dice, seats } = makeSecrets(saltFromText(`Ørsted: ${name}`), kinds.length);
    const { match, opening } = Match.start(game, setup.value, dice);
    const players = kinds.map(
      (kind, seat) => new AgentPlayer(kind, { seat, salt: seats[seat], stream: [opening.updates[seat]] }),
    );
    const steps = [opening];
    const stop = () => match.turn >= turns;
    await drive(match, players, { onStep: (step) => steps.push(step), stop });
    results[name] = {
      turns: match.turn,
      over: match.outcome !== undefined,
      failures: steps.flatMap((step) => step.failures ?? []),
      spent: steps.flatMap(({ traces = [] }) => traces).reduce((sum, trace) => sum + (trace?.spent ?? 0), 0),
      signature: match.signature(),
      wire: digest(JSON.stringify(steps)),
    };
  }
  return JSON.stringify(results);
}
