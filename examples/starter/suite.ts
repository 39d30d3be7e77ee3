/** What the lab is told about the game. Give this file's path wherever a command takes a game. */
import { InputError } from "fairfoe";
import { randomAgent } from "fairfoe/kit";
import type { Suite } from "fairfoe/lab";
import agent from "./agent.js";
import { game, type Orders, STRONGEST, type View, type World } from "./game.js";

const suite: Suite<object, World, View, View, Orders> = {
  game,
  agents: { default: agent, random: randomAgent(game) },

  setup({ map, rules, seats = 2, teams }) {
    if (map || rules || teams || seats !== 2) throw new InputError(`${game.name} has 2 seats, and no other options`);
    return {};
  },

  // Says a second time what is hidden. The audit makes this change in one of two twin games, and the seat must not
  // be able to tell them apart until `exposed` says that it may.
  perturb(world, seat, draw) {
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
