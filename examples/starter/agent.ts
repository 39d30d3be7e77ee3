/** An opponent for Towns. It is given its own seat's updates, and never the world. */
import type { AgentKind, Weights } from "fairfoe";
import { COMPANIES, type Orders, ROUNDS, STRONGEST, type View } from "./game.js";

const agent: AgentKind<View, Orders> = {
  name: "captain",
  version: 1,
  // `fairfoe tune` searches these. Thrift is what keeping the strongest company is worth, in hundredths of a point.
  parameters: { thrift: 200 },
  create({ parameters, memory }) {
    let view = memory as View;
    return {
      observe(update) {
        view = update;
      },
      decide() {
        const worths = view.reserve.map((strength) => worthOfSending(view, strength, parameters));
        return worths.indexOf(Math.max(...worths));
      },
      // All that it remembers, as plain data. It comes back as `memory` when a game is resumed.
      save: () => view,
    };
  },
};

export default agent;

/** What a company stands to win now, less what it might have won later. */
function worthOfSending(view: View, strength: number, { thrift }: Weights): number {
  const enemy = view.sent[1 - view.seat];
  const edge = enemy === null ? edgeOfAttack(strength) : Math.sign(strength - enemy);
  // Only a company that is better than most recruits is worth keeping, and less so as the rounds run out.
  const rarity = allAtMost(strength, 3);
  const future = Math.min(1, (ROUNDS - 1 - view.round) / 3);
  return (view.town * edge) / 2 - (thrift / 100) * rarity * future;
}

/** From -1 to 1: the chance of winning less that of losing, if the enemy keeps one company back. */
function edgeOfAttack(strength: number): number {
  return allAtMost(strength - 1, COMPANIES - 1) + allAtMost(strength, COMPANIES - 1) - 1;
}

/** The chance that none of so many recruits is stronger than `most`. */
function allAtMost(most: number, recruits: number): number {
  return Array.from({ length: recruits }).reduce<number>((chance) => (chance * most) / STRONGEST, 1);
}
