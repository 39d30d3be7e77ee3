/** Everything that the lab needs of Hex. Give this file's path wherever a command takes a game. */
import { InputError } from "fairfoe";
import { randomAgent } from "fairfoe/kit";
import type { Suite } from "fairfoe/lab";
import { script } from "./ai/script.ts";
import type { View, World } from "./fog.ts";
import { hex } from "./game.ts";
import { ambusher, rashness } from "./lab/ambusher.ts";
import { drills } from "./lab/drills.ts";
import { perturb } from "./lab/perturb.ts";
import { moves, RASH_ADVANCE, scorecard } from "./lab/scorecard.ts";
import { generateMap, rowsOf, type Setup } from "./maps.ts";
import type { Orders } from "./rules.ts";

const suite: Suite<Setup, World, View, View, Orders> = {
  game: hex,
  agents: { default: script, script, random: randomAgent(hex) },
  setup({ seed, map, rules, seats = 2, teams }) {
    if (rules || teams || seats !== 2) throw new InputError("hex has 2 seats, and no rule tables or teams");
    if (!map) return generateMap(seed);
    if (map.text === undefined) throw new InputError("hex has no map classes: give --map a file");
    return { rows: rowsOf(map.text) };
  },
  perturb,
  scorecard,
  moves,
  mistakes: [RASH_ADVANCE],
  antagonists: { ambusher },
  tripwires: { rashness },
  quarry: { agent: ambusher.agent },
  drills,
};

export default suite;
