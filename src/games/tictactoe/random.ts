/** The smallest example of an agent: it marks any free cell. */
import type { AgentKind } from "../../core/agent.ts";
import { drawFrom } from "../../core/draw.ts";
import { type Cell, freeCells, tictactoe, type Update, type View } from "./game.ts";

export const random: AgentKind<Update, Cell> = {
  name: "random",
  version: 1,
  create({ seat, salt, memory }) {
    let view = memory as View;
    return {
      observe(update) {
        view = tictactoe.absorb(view, update);
      },
      decide() {
        const free = freeCells(view);
        return free[drawFrom(salt, view.turn, seat, "mark", free.length)];
      },
      save: () => view,
    };
  },
};
