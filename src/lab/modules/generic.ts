/** The opponents that a game gets with no code from its author: as many as the parts that it has allow. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { genericAgent, LEVELS } from "../../kit/generic/agent.ts";
import { bestResponse, greedyAgent, passiveAgent } from "../../kit/generic/antagonists.ts";
import { needing } from "../../kit/generic/needs.ts";
import { randomAgent } from "../../kit/generic/random.ts";
import { repeatAgent, winningLines } from "../../kit/generic/repeat.ts";
import type { Antagonist } from "../suite/antagonist.ts";
import type { AnySuite } from "../suite.ts";

type Antagonists = Readonly<Record<string, Antagonist<unknown, unknown, unknown>>>;

const SEARCHERS = ["generic", ...[...LEVELS, "greedy", "best-response"].map((name) => `generic-${name}`)];

/** The suite's own Antagonists, or else the generic ones. Give each the agent on trial as its spec's `model`. */
export function antagonistsFor(suite: AnySuite): Antagonists {
  return suite.antagonists ?? genericAntagonists(suite);
}

/** By name or alias. The suite's own agents of the same names come first. */
export function genericAgents({ game }: AnySuite): Readonly<Record<string, AnyAgentKind>> {
  if (!game.choices) return {};
  const random = randomAgent(game);
  const plain = { random, [random.name]: random };
  if (!game.imagine) return plain;
  const levels = Object.fromEntries(LEVELS.map((level) => [`generic-${level}`, genericAgent(game, level)]));
  return { ...plain, ...levels, generic: levels["generic-hard"], default: levels["generic-hard"] };
}

/** Without a `model`, the best response answers the default agent. */
export function genericAntagonists(suite: AnySuite, model?: AnyAgentKind): Antagonists {
  const { game } = suite;
  const agents = { ...genericAgents(suite), ...suite.agents };
  const firstOf = (...names: string[]): string =>
    [...names, ...Object.keys(agents)].find((name) => name in agents) ?? "";
  const base = firstOf("generic-normal", "default");
  if (!base) return {};
  const always: Antagonists = {
    "generic-passive": {
      trick: "never gives an order",
      agent: passiveAgent,
      plain: firstOf("generic-random", "random", base),
    },
    "generic-repeat": {
      trick: "repeats a line that won before",
      agent: repeatAgent(game, agents[base]),
      plain: base,
      study: winningLines,
    },
  };
  if (!game.imagine || !game.choices) return always;
  return {
    "generic-greedy": { trick: "takes what gains most at once", agent: greedyAgent(game), plain: base },
    ...always,
    "generic-best-response": {
      trick: "plans against the agent's own answers",
      agent: bestResponse(game, model ?? agents.default),
      plain: "generic-hard",
    },
  };
}

/** If a generic agent has this name and the game lacks what it needs, throws an InputError that says which parts. */
export function checkGenericNeeds({ game }: AnySuite, given: string): void {
  const name = given.toLowerCase();
  if (SEARCHERS.includes(name)) needing(game, name, "imagine", "choices");
  if (name === "generic-random") needing(game, name, "choices");
}
