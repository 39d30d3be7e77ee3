/** A whole battle between two scripts: every seat's updates, and the true armies after each turn. */
import { saltFromText } from "../../../../core/secrets.ts";
import { doctrine } from "../../ai/doctrine.ts";
import { cascade } from "../../game.ts";
import { unitsOf } from "../../model/board.ts";

export const NAMES = ["Ann", "Bo"];

export function campaign(seed) {
  const world = cascade.start(cascade.parseSetup({ map: "battle", seed }).value, saltFromText(seed));
  const parameters = doctrine.parameters ?? {};
  const agents = NAMES.map((name, seat) => doctrine.create({ seat, salt: saltFromText(name), parameters }));
  const streams = [[], []];
  const armies = [];
  for (;;) {
    for (const [seat, agent] of agents.entries()) {
      const text = JSON.stringify(cascade.report(world, seat));
      streams[seat].push(JSON.parse(text));
      agent.observe(JSON.parse(text));
    }
    armies.push(unitsOf(world.board).map((unit) => ({ ...unit })));
    if (world.outcome) return { streams, armies, outcome: world.outcome };
    cascade.resolve(
      world,
      agents.map((agent) => agent.decide({ limit: doctrine.budget ?? 0, spent: 0 })),
    );
  }
}
