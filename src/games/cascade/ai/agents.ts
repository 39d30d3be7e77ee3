/** Every agent of Cascade's, by name. */
import type { AgentKind } from "../../../core/agent.ts";
import type { Orders } from "../model/orders.ts";
import type { Update } from "../view/update.ts";
import { doctrine } from "./doctrine.ts";
import { PERSONAS, type PersonaName } from "./planner/personas.ts";
import { TIERS } from "./planner/skills.ts";
import { makePlanner } from "./planner.ts";
import { random } from "./random.ts";
import { agentName } from "./roster.ts";

const planners = TIERS.flatMap((tier) =>
  [undefined, ...(Object.keys(PERSONAS) as PersonaName[])].map((persona) =>
    makePlanner(agentName(tier, persona), tier, persona && PERSONAS[persona]),
  ),
);

export const agents: Readonly<Record<string, AgentKind<Update, Orders>>> = Object.fromEntries(
  [...planners, doctrine, random].map((kind) => [kind.name, kind]),
);
