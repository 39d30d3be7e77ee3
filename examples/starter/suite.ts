/** What the lab is told about the game. Give this file's path wherever a command takes a game. */
import { childSalt, InputError } from "fairfoe";
import { bestResponse, randomAgent } from "fairfoe/kit";
import type { Suite } from "fairfoe/lab";
import agent from "./agent.js";
import { game, type Orders, STRONGEST, type View, type World } from "./game.js";

/** It plays whatever the rules become. The small budget keeps `check` quick: raise it for a harder test. */
const schemer = { ...bestResponse(game, agent), name: "schemer", budget: 2000 };

const suite: Suite<object, World, View, View, Orders> = {
  game,
  agents: { default: agent, random: randomAgent(game) },

  // Whom `gauntlet` plays, and whose weights `hunt` searches. Leave these two out, and the lab brings all of its
  // generic Antagonists at full strength, which takes minutes.
  antagonists: { schemer: { trick: "plans against the agent's own answers", agent: schemer, plain: "default" } },
  quarry: { agent },

  setup({ map, rules, seats = 2, teams }) {
    if (map || rules || teams || seats !== 2) throw new InputError(`${game.name} has 2 seats, and no other options`);
    return {};
  },

  // Says a second time what is hidden. The audit makes one such change in one of two twin games, and the seat must not
  // be able to tell them apart until `exposed` says that it may.
  perturb(world, seat, draw) {
    if (draw(0, 0, "secret", 3) === 0) {
      world.dice = childSalt(world.dice, "twin", 0);
      const onShow = ({ town, sent, score, reserves }: World) => String([town, sent, score, reserves[seat]]);
      return { what: "the dice", exposed: (changed, original) => onShow(changed) !== onShow(original) };
    }
    const enemy = 1 - seat;
    const reserve = world.reserves[enemy];
    const place = draw(0, 0, "company", reserve.length);
    reserve[place] = (reserve[place] % STRONGEST) + 1;
    return {
      what: "the strength of a company in the enemy's reserve",
      // Once the company has been sent, the same recruit takes its place in both twins.
      exposed: (changed, original) => changed.reserves[enemy][place] === original.reserves[enemy][place],
    };
  },
};

export default suite;
