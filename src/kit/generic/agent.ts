/** An opponent for any game with `imagine` and `choices`, at three levels. */
import type { AgentKind } from "../../core/agent.ts";
import { childSalt, makeDraw } from "../../core/draw.ts";
import type { Game } from "../../core/game.ts";
import { needing } from "./needs.ts";
import { viewer } from "./viewer.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Its name is `generic-LEVEL`. Throws an InputError that names what the game lacks. */
export function genericAgent<Setup, World, Update, View, Orders>(
  game: Game<Setup, World, Update, View, Orders>,
  level: Level = "hard",
): AgentKind<Update, Orders> {
  const name = `generic-${level}`;
  const rules = needing(game, name, "imagine", "choices");
  return viewer(rules, { name }, ({ view, seat, salt }) => {
    const worth = (orders: unknown): number => {
      const world = rules.imagine(view, makeDraw(childSalt(salt, "world", 0)));
      rules.resolve(world, [...Array(seat), orders]);
      return rules.outcome(world)?.points[seat] ?? rules.evaluate?.(world, seat) ?? 500;
    };
    let orders: unknown;
    for (let choices = rules.choices(view, orders); choices.length > 0; choices = rules.choices(view, orders)) {
      const worths = choices.map((choice) => worth(choice.orders));
      orders = choices[worths.indexOf(Math.max(...worths))].orders;
    }
    return { orders };
  });
}
