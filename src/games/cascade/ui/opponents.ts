/** The agents as the app offers them. A line says what an agent does and leaves its strength to the lab's figures. */
import type { AgentOffer } from "../../../ui/game-ui.ts";
import type { PersonaName } from "../ai/planner/personas.ts";
import type { Tier } from "../ai/planner/skills.ts";
import { agentName, BUDGET, DEFAULT_AGENT, PHONE_BUDGET } from "../ai/roster.ts";

/** Weakest first. */
export const TIER_LINES: Readonly<Record<Tier, string>> = {
  recruit: "Expands and attacks in groups, but over-extends and takes the fog for empty.",
  regular: "A Recruit that picks its targets, concentrates and masses its guns. It still ignores the fog.",
  veteran: "A Regular that scouts, guesses what the fog hides, keeps a reserve, and cuts supply and retreats.",
  marshal: "A Veteran that chooses its Track, guards its rear, and weighs what a city will cost to hold.",
  overlord: "A Marshal that plays each fight out against your likely answers, and varies its habits.",
};

export const PERSONA_LINES: Readonly<Record<PersonaName, string>> = {
  armour: "Builds tanks, and is fond of raids and the open flank.",
  guns: "Builds a siege train early, and lets it work.",
  turtle: "Holds and invests, until its deadline makes it attack.",
  rusher: "Goes in early and thin, and builds little for later.",
};

export const SCRIPT_LINES = {
  doctrine: "The lab's yardstick: a competent script that plays to win, with no lookahead.",
  random: "Gives legal orders by chance; for learning the controls.",
} as const;

/** The middle tier, and the first that has beliefs for the replay to show. */
export const USUAL_TIER: Tier = "veteran";

export interface Opponent extends AgentOffer {
  readonly base: Tier | keyof typeof SCRIPT_LINES;
  readonly persona?: PersonaName;
}

const keysOf = <Key extends string>(lines: Readonly<Record<Key, string>>): Key[] => Object.keys(lines) as Key[];
const titled = (name: string): string => name[0].toUpperCase() + name.slice(1);

const planners = keysOf(TIER_LINES).flatMap((base) =>
  [undefined, ...keysOf(PERSONA_LINES)].map((persona) => ({
    name: agentName(base, persona),
    title: titled(base) + (persona ? ` (${persona})` : ""),
    budgets: { full: BUDGET, frugal: PHONE_BUDGET },
    base,
    persona,
  })),
);
const scripts = keysOf(SCRIPT_LINES).map((base) => ({ name: base, title: titled(base), base }));

/** The lab's default first. */
export const OPPONENTS: readonly Opponent[] = [...planners, ...scripts].sort(
  (a, b) => Number(b.name === DEFAULT_AGENT) - Number(a.name === DEFAULT_AGENT),
);
