/** An opponent for Towns. It is given its own seat's updates, and never the world. */
import type { AgentKind, Weights } from "fairfoe";
import { COMPANIES, type Orders, ROUNDS, STRONGEST, type View } from "./game.js";

const agent: AgentKind<View, Orders> = {
  name: "captain",
  version: 1,
  // `fairfoe tune` searches these. Thrift is what keeping the strongest company is worth, in hundredths of a point.
  parameters: { thrift: 150 },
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
  const later = view.round < ROUNDS - 1 ? (thrift / 100) * (strength / STRONGEST) : 0;
  return (view.town * edge) / 2 - later;
}

/** From -1 to 1: the chance of beating every company in the enemy's reserve, less the chance that one beats us. */
function edgeOfAttack(strength: number): number {
  const allAtMost = (most: number) =>
    Array.from({ length: COMPANIES }).reduce<number>((p) => (p * most) / STRONGEST, 1);
  return allAtMost(strength - 1) + allAtMost(strength) - 1;
}
