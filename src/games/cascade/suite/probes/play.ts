/** One game of a probe, through the ordinary driver, with the true world open to the probe after every turn. */
import type { AgentKind } from "../../../../core/agent.ts";
import { drive } from "../../../../core/driver.ts";
import type { AnyGame } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import { AgentPlayer } from "../../../../core/player.ts";
import { makeSecrets, saltFromText } from "../../../../core/secrets.ts";
import type { Setup } from "../../maps/setup.ts";
import type { Orders } from "../../model/orders.ts";
import type { World } from "../../rules/world.ts";
import type { Update } from "../../view/update.ts";

export type Commander = AgentKind<Update, Orders>;

export interface Observer {
  afterTurn(): void;
}

export interface Played<Watcher> {
  readonly world: World;
  readonly observer: Watcher;
  readonly turns: number;
  /** The times that a seat threw, hung or had its orders refused. */
  readonly errors: number;
}

/** `commanders` is by seat. `observe` is given the world as it starts, and that same world then changes in place. */
export async function play<Watcher extends Observer | undefined>(
  game: AnyGame,
  setup: Setup,
  commanders: readonly Commander[],
  observe: (world: World) => Watcher,
): Promise<Played<Watcher>> {
  const secrets = makeSecrets(saltFromText(setup.seed), commanders.length);
  const { match, opening } = Match.start(game, setup, secrets.dice);
  const players = commanders.map(
    (kind, seat) => new AgentPlayer(kind, { seat, salt: secrets.seats[seat], stream: [opening.updates[seat]] }),
  );
  const world = match.inspect((inspected) => inspected as World);
  const observer = observe(world);
  let errors = 0;
  await drive(match, players, {
    onStep({ failures = [] }) {
      errors += failures.length;
      observer?.afterTurn();
    },
  });
  return { world, observer, turns: match.turn, errors };
}
