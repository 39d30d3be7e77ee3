/** How Cascade stages a drill file. It uses nothing of Node, so the app stages drills with it too. */
import type { Drills } from "../../../lab/suite/drills.ts";
import { makeMap } from "../maps/file/make.ts";
import type { Orders } from "../model/orders.ts";
import type { World } from "../rules/world.ts";
import type { Update } from "../view/update.ts";
import { layOut } from "./drill/layout.ts";
import { measuresOf } from "./drill/measures.ts";
import { parseScenario } from "./drill/scenario.ts";
import { parseScript } from "./drill/script.ts";

/** Scripts for the seat on trial: one that shows that the drill can be passed, and one that it is there to catch. */
const ANSWERS = ["solution", "blunder"];

export const drills: Drills<World, Update, Orders> = {
  keys: ["map", "places", "units", "enemy", "script", ...ANSWERS],
  turnings: 4,
  stage(drill, rotation) {
    const layout = layOut(parseScenario(drill), rotation);
    const script = drill.get("script");
    if (script && drill.get("opponent")) script.fail("the enemy can have a script or an opponent, but not both");
    const answers = ANSWERS.flatMap((name) => {
      const answer = drill.get(name);
      return answer ? [[name, parseScript(name, answer, layout, layout.own)] as const] : [];
    });
    return {
      setup: { map: { text: makeMap(layout.theatre) } },
      seat: layout.own,
      enemy: script && parseScript("script", script, layout, layout.enemy),
      agents: Object.fromEntries(answers),
      measures: measuresOf(layout),
      firstTurn: layout.scenario.first,
    };
  },
};
