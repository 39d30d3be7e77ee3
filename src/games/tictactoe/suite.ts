/** Tic-tac-toe for the lab: the smallest example of a suite. The game hides nothing, so it has no `perturb`. */
import { childSalt } from "../../core/draw.ts";
import { drive } from "../../core/driver.ts";
import { InputError } from "../../core/input-error.ts";
import { Match } from "../../core/match.ts";
import { AgentPlayer } from "../../core/player.ts";
import { makeSecrets, saltFromText } from "../../core/secrets.ts";
import { genericAgent } from "../../kit/generic/agent.ts";
import type { Benchmark, Suite } from "../../lab/suite.ts";
import { type Cell, tictactoe, type Update, type View, type World } from "./game.ts";
import { random } from "./random.ts";

const GAMES_PER_BATCH = 1000;

/** Whole games, each with salts and agents of its own. So little happens in a move that this times the driver. */
const driverMoves: Benchmark = {
  name: "driver.moves",
  unit: "per second",
  prepare() {
    const root = saltFromText("driver.moves");
    let games = 0;
    return async () => {
      let moves = 0;
      for (let game = 0; game < GAMES_PER_BATCH; game++) {
        const { dice, seats } = makeSecrets(childSalt(root, "game", games++), 2);
        const { match, opening } = Match.start(tictactoe, {}, dice);
        const players = seats.map(
          (salt, seat) => new AgentPlayer(random, { seat, salt, stream: [opening.updates[seat]] }),
        );
        await drive(match, players);
        moves += match.turn;
      }
      return moves;
    };
  },
};

const suite: Suite<Record<string, never>, World, Update, View, Cell> = {
  game: tictactoe,
  agents: { default: genericAgent(tictactoe), random },
  setup({ map, rules, seats = 2, teams }) {
    if (map || rules || teams) throw new InputError("tictactoe has no maps, rule tables or teams");
    if (seats !== 2) throw new InputError("tictactoe has 2 seats");
    return {};
  },
  benchmarks: [driverMoves],
};

export default suite;
