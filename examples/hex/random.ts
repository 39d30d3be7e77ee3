/** The floor for every other agent: it takes any of the game's choices. */
import { type AgentKind, drawFrom } from "fairfoe";
import type { View } from "./fog.ts";
import { hex } from "./game.ts";
import type { Orders } from "./rules.ts";

export const random: AgentKind<View, Orders> = {
  name: "random",
  version: 1,
  create({ salt, memory }) {
    let view = memory as View;
    return {
      observe(update) {
        view = update;
      },
      decide() {
        for (let orders: Orders = []; ; ) {
          const choices = hex.choices?.(view, orders) ?? [];
          if (choices.length === 0) return orders;
          orders = choices[drawFrom(salt, view.turn, orders.length, "choice", choices.length)].orders;
        }
      },
      save: () => view,
    };
  },
};
