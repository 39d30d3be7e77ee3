/** The parts that the contract asks of a module's export, so that one that lacks some is told which. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import type { AnySuite } from "../suite.ts";

type Type = "string" | "number" | "object" | "function" | "list";
/** A question mark lets a part be left out. */
type Shape = Readonly<Record<string, Type | `${Type}?`>>;

const SUITE: Shape = {
  game: "object",
  agents: "object",
  setup: "function",
  perturb: "function?",
  exercise: "object?",
  recap: "function?",
  scorecard: "function?",
  scorekeeper: "function?",
  antagonists: "object?",
  tripwires: "object?",
  league: "list?",
  quarry: "object?",
  moves: "function?",
  mistakes: "list?",
  cells: "list?",
  benchmarks: "list?",
  probes: "object?",
};
const GAME: Shape = {
  name: "string",
  rulesVersion: "number",
  delay: "number?",
  parseSetup: "function",
  seating: "function",
  start: "function",
  toAct: "function",
  validate: "function",
  resolve: "function",
  report: "function",
  absorb: "function",
  outcome: "function",
  save: "function?",
  load: "function?",
  copy: "function?",
  imagine: "function?",
  choices: "function?",
  evaluate: "function?",
};
const AGENT: Shape = {
  name: "string",
  version: "number",
  create: "function",
  roles: "list?",
  parameters: "object?",
  skills: "list?",
  spans: "object?",
  budget: "number?",
};
const SPAN: Shape = { least: "number", most: "number", step: "number" };
const ANTAGONIST: Shape = {
  trick: "string",
  agent: "object",
  plain: "string",
  setup: "function?",
  answer: "string?",
  rule: "string?",
  study: "function?",
};
const TRIPWIRE: Shape = { measure: "string", of: "string", limit: "object", read: "function", stage: "object?" };
const READING: Shape = { sum: "number", cases: "number" };
const PROBE: Shape = { games: "number", sample: "function", judge: "function" };
const FIGURE: Shape = { name: "string", value: "number", count: "number", of: "string" };

export function checkSuite(value: unknown, path: string): AnySuite {
  const suite = shaped<AnySuite>(value, SUITE, `the suite in ${path}`);
  shaped(suite.game, GAME, `the game in ${path}`);
  for (const [name, antagonist] of Object.entries(suite.antagonists ?? {})) {
    shaped(antagonist, ANTAGONIST, `the Antagonist "${name}" in ${path}`);
    checkAgent(antagonist.agent, `the agent of the Antagonist "${name}" in ${path}`);
  }
  for (const [name, tripwire] of Object.entries(suite.tripwires ?? {})) {
    const what = `the tripwire "${name}" in ${path}`;
    const { stage } = shaped<typeof tripwire>(tripwire, TRIPWIRE, what);
    if (stage) shaped(stage, { setup: "function" }, `the stage of ${what}`);
    if (stage?.opponent) checkAgent(stage.opponent, `the opponent of ${what}`);
  }
  for (const [place, member] of (suite.league ?? []).entries()) {
    if (typeof member !== "string") shaped(member, { agent: "string" }, `member ${place + 1} of the league in ${path}`);
  }
  if (suite.quarry) {
    shaped(suite.quarry, { agent: "object" }, `the quarry in ${path}`);
    checkAgent(suite.quarry.agent, `the quarry's agent in ${path}`);
  }
  return suite;
}

export function checkAgent(value: unknown, what: string): AnyAgentKind {
  const kind = shaped<AnyAgentKind>(value, AGENT, what);
  for (const [weight, span] of Object.entries(kind.spans ?? {})) shaped(span, SPAN, `the span "${weight}" of ${what}`);
  return kind;
}

export function checkReading<T>(reading: T, tripwire: string): T {
  return shaped(reading, READING, `a reading of the tripwire "${tripwire}"`);
}

export function checkProbe<T>(probe: T, name: string): T {
  return shaped(probe, PROBE, `the probe "${name}"`);
}

export function checkFigure<T>(figure: T, probe: string): T {
  return shaped(figure, FIGURE, `a figure of the probe "${probe}"`);
}

function shaped<T>(value: unknown, shape: Shape, what: string): T {
  const parts = Object(value);
  const lacking = Object.entries(shape).flatMap(([part, wanted]) => {
    const type = wanted.replace("?", "");
    return typeOf(parts[part]) === type || (type !== wanted && parts[part] === undefined) ? [] : `${part} (${type})`;
  });
  if (lacking.length === 0) return value as T;
  throw new InputError(`${what} lacks ${lacking.join(", ")}`);
}

function typeOf(value: unknown): string {
  return Array.isArray(value) ? "list" : value === null ? "null" : typeof value;
}
