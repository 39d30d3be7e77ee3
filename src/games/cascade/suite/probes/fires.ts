/**
 * Whether automated Rockets ever ask for fire that a commander would refuse.
 *
 * Ordinary games raise too few requests near friends to prove anything, so each seed stages an ambush on its own map
 * and fights it twice: once with every call denied, and once with every call approved and the rounds falling.
 */
import { makeDraw } from "../../../../core/draw.ts";
import { saltFromText } from "../../../../core/secrets.ts";
import type { Probe } from "../../../../lab/suite.ts";
import { cascade } from "../../game.ts";
import { type Setup, theatreOf } from "../../maps/index.ts";
import type { Orders } from "../../model/orders.ts";
import { startWorld } from "../../rules/start.ts";
import { resolve } from "../../rules/turn.ts";
import type { Update } from "../../view/update.ts";
import { stageAmbush } from "./fires/ambush.ts";
import { judgeFires, type Log, makeLog } from "./fires/score.ts";
import { scriptFor } from "./fires/scripts.ts";
import { Umpire } from "./fires/umpire.ts";
import { play } from "./play.ts";

export const fires: Probe<Setup, Update, Orders, Log> = {
  games: 40,
  judge: judgeFires,
  async sample({ setup, seed }) {
    const ambush = stageAmbush(theatreOf(setup), makeDraw(saltFromText(`ambush ${seed}`)));
    const { theatre } = ambush;
    const log = makeLog();
    for (const answer of ["deny", "approve"] as const) {
      const umpire = new Umpire(log);
      const game: typeof cascade = {
        ...cascade,
        seating: () => theatre.sides.map((side) => ({ side })),
        start: (_, dice) => startWorld(theatre, dice),
        resolve(world, orders) {
          umpire.hear(world, orders);
          resolve(world, orders, umpire);
        },
      };
      const commanders = theatre.sides.map(() => scriptFor(ambush, answer));
      const { errors } = await play(game, setup, commanders, () => undefined);
      if (errors > 0) throw new Error("the staged forces were given orders that the rules refused");
    }
    return log;
  },
};
