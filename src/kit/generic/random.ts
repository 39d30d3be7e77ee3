/** Chance as a way to play: every choice is as likely as any other. It is the floor that any agent should clear. */
import type { AgentKind } from "../../core/agent.ts";
import { drawFrom, type Salt } from "../../core/draw.ts";
import type { Game } from "../../core/game.ts";
import { type GameWith, needing } from "./needs.ts";
import { viewer } from "./viewer.ts";

/** An agent for any game with `choices`. */
export function randomAgent<Setup, World, Update, View, Orders>(
  game: Game<Setup, World, Update, View, Orders>,
): AgentKind<Update, Orders> {
  const name = "generic-random";
  const rules = needing(game, name, "choices");
  return viewer(rules, { name }, ({ view, salt }) => ({ orders: randomTurn(rules, view, salt) }));
}

export function randomTurn(game: GameWith<"choices">, view: unknown, salt: Salt): unknown {
  let orders: unknown;
  for (let made = 0; ; made++) {
    const choices = game.choices(view, orders);
    if (choices.length === 0) return orders;
    orders = choices[drawFrom(salt, 0, made, "choice", choices.length)].orders;
  }
}
