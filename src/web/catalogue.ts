/**
 * The games that the app offers. Each part loads on demand in the thread that needs it, and the lists are separate
 * so that each thread's bundle holds only its own: screens in the page, rules at the table, an agent in its Worker.
 */
import type { AnyAgentKind } from "../core/agent.ts";
import type { AnyGame } from "../core/game.ts";
import { InputError } from "../core/input-error.ts";
import { OPPONENTS, USUAL_TIER } from "../games/cascade/ui/opponents.ts";
import type { AgentOffer, AnyGameUi } from "../ui/game-ui.ts";

interface Listing {
  readonly title: string;
  /** The first is what a drill means by `default`. */
  readonly agents: readonly AgentOffer[];
  /** The opponent of a quick start. */
  readonly usual: string;
}

export const GAMES = {
  cascade: { title: "Cascade", agents: OPPONENTS, usual: USUAL_TIER },
} as const satisfies Record<string, Listing>;

export type GameName = keyof typeof GAMES;

export const SCREENS: Record<GameName, () => Promise<AnyGameUi>> = {
  cascade: async () => (await import("../games/cascade/ui/index.ts")).cascadeUi as AnyGameUi,
};

export const RULES: Record<GameName, () => Promise<AnyGame>> = {
  cascade: async () => (await import("../games/cascade/game.ts")).cascade,
};

const AGENTS: Record<GameName, () => Promise<Readonly<Record<string, AnyAgentKind>>>> = {
  cascade: async () => (await import("../games/cascade/ai/agents.ts")).agents,
};

export function isGame(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

export function gameNamed(name: string): GameName {
  if (!isGame(name)) throw new InputError(`the app has no game called ${name}`);
  return name;
}

export function offerOf(game: GameName, name: string): AgentOffer | undefined {
  return GAMES[game].agents.find((offer) => offer.name === name);
}

export function agentNamed(game: GameName, name: string): AgentOffer {
  const offer = offerOf(game, name);
  if (!offer) throw new InputError(`the app has no agent called ${name}`);
  return offer;
}

export async function loadAgent(game: GameName, name: string): Promise<AnyAgentKind> {
  return (await AGENTS[game]())[agentNamed(game, name).name];
}
