/** A worker's reading of what a suite asks of one agent. It is plain data, since only workers load a suite. */
import type { AnyAgentKind } from "../../core/agent.ts";
import type { Seating } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/contest.ts";
import { miscast, rotationOf } from "../matches/rotation.ts";
import { type AnyAntagonist, antagonistsOf, loadAgent } from "../modules/agents.ts";
import { antagonistsFor } from "../modules/generic.ts";
import { findName, listed } from "../modules/names.ts";
import { blaming, loadSuite } from "../modules.ts";
import type { Limit } from "../probes/figure.ts";
import { checkedSetup, seedOf, setupFor } from "../setup.ts";
import type { Entrant } from "../suite/entrant.ts";
import type { AnySuite } from "../suite.ts";

/** Everything that decides which games an agent plays in a gate. */
export interface Ordeal extends Omit<Contest, "agents" | "stage" | "tripwires"> {
  readonly agent: Entrant;
  /** Antagonists and tripwires, by name, to try in place of them all. An Antagonist and its tripwires come together. */
  readonly only?: readonly string[];
}

/** How the agent is seated on one kind of setup. */
export interface Ground {
  /** Rows with the same setup name the same stage, and so share their other series. */
  readonly stage?: Contest["stage"];
  readonly gamesPerSeed: number;
  /** Where seats are interchangeable, the mirror score: it follows from symmetry, and needs no games. */
  readonly par?: number;
  /** Whether the agent can take the other seats too. */
  readonly mirrors: boolean;
}

export interface RowPlan extends Ground, Pick<AnyAntagonist, "trick" | "plain" | "answer" | "rule"> {
  readonly antagonist: string;
  readonly studies: boolean;
  readonly tripwires: readonly string[];
}

export interface TripwirePlan {
  readonly name: string;
  readonly measure: string;
  readonly of: string;
  readonly limit: Limit;
  readonly staged: boolean;
}

export interface GauntletPlan {
  readonly game: string;
  readonly agent: string;
  readonly skills: readonly string[];
  /** The setup that the command line asks for. */
  readonly ground: Ground;
  /** Without those whose Antagonist cannot play against the agent's role. */
  readonly rows: readonly RowPlan[];
  readonly tripwires: readonly TripwirePlan[];
  /** The members that can play against the agent's role. */
  readonly league: readonly { readonly name: string; readonly entrant: Entrant }[];
}

interface Seats extends Ground {
  fits(opponent: AnyAgentKind): boolean;
}

/** Setups that are made by the same code, and agree on this many seeds, are taken to be the same. */
const SEEDS_COMPARED = 4;

export async function planGauntlet(ordeal: Ordeal): Promise<GauntletPlan> {
  const suite = await loadSuite(ordeal.suite);
  const agent = await loadAgent(suite, ordeal.agent);
  return blaming(`${suite.game.name} cannot be set up`, async () => {
    const seatsOn = (setup: unknown): Seats => seatsOf(suite.game.seating(setup), agent, ordeal.role);
    const common = seatsOn(setupFor(suite, { ...ordeal.setup, seed: seedOf(ordeal, 0) }));
    const [antagonists, loose] = chosen(suite, ordeal.only);
    const stages = new Map<string, Contest["stage"]>();
    const rows = antagonists.flatMap(([name, antagonist]): RowPlan[] => {
      const { trick, plain, answer, rule, setup, study } = antagonist;
      const setups = Array.from({ length: SEEDS_COMPARED }, (_, index) => antagonist.setup?.(seedOf(ordeal, index)));
      const key = JSON.stringify([String(setup), setups]);
      if (setup && !stages.has(key)) stages.set(key, { antagonist: name });
      const { fits, ...ground } = setup ? seatsOn(checkedSetup(suite, setups[0])) : common;
      if (!fits(antagonist.agent)) return [];
      const tripwires = tripwiresOf(suite, name, antagonist);
      return [
        {
          antagonist: name,
          trick,
          plain,
          answer,
          rule,
          studies: !!study,
          tripwires,
          ...ground,
          stage: stages.get(key),
        },
      ];
    });
    const read = new Set([...rows.flatMap((row) => row.tripwires), ...loose]);
    const tripwires = Object.entries(suite.tripwires ?? {})
      .filter(([name]) => read.has(name))
      .map(([name, { measure, of, limit, stage }]) => ({ name, measure, of, limit, staged: !!stage }));
    const { fits, ...ground } = common;
    const league = [];
    for (const entrant of suite.league ?? []) {
      const member = await loadAgent(suite, entrant);
      if (fits(member)) league.push({ name: member.name, entrant });
    }
    return { game: suite.game.name, agent: agent.name, skills: agent.skills ?? [], ground, rows, tripwires, league };
  });
}

/** The Antagonists to face, and the tripwires to read whether or not one of those names them. */
function chosen(suite: AnySuite, only: Ordeal["only"]): [[string, AnyAntagonist][], string[]] {
  const tripwires = Object.keys(suite.tripwires ?? {});
  if (!only) {
    const all = Object.entries(antagonistsFor(suite));
    const claimed = all.flatMap(([name, antagonist]) => tripwiresOf(suite, name, antagonist));
    return [all, tripwires.filter((name) => !claimed.includes(name))];
  }
  const antagonists = antagonistsOf(suite);
  const known = [...Object.keys(antagonists), ...tripwires];
  const names = only.map((given) => {
    const name = findName(known, given);
    if (name !== undefined) return name;
    throw new InputError(`unknown Antagonist or tripwire "${given}": ${suite.game.name} has ${listed(known)}`);
  });
  const isChosen = ([name, antagonist]: [string, AnyAntagonist]): boolean =>
    [name, ...tripwiresOf(suite, name, antagonist)].some((part) => names.includes(part));
  const rows = Object.entries(antagonists).filter(isChosen);
  return [rows, tripwires.filter((name) => names.includes(name))];
}

function tripwiresOf({ tripwires = {} }: AnySuite, antagonist: string, { tripwire = [] }: AnyAntagonist): string[] {
  return [tripwire].flat().map((name) => {
    if (Object.hasOwn(tripwires, name)) return name;
    const known = listed(Object.keys(tripwires));
    throw new InputError(`the Antagonist "${antagonist}" names the tripwire "${name}", but the suite has ${known}`);
  });
}

function seatsOf(seating: readonly Seating[], agent: AnyAgentKind, role: string | undefined): Seats {
  const lineups = rotationOf(seating, [agent, { ...agent, roles: undefined }], role);
  const fits = (opponent: AnyAgentKind): boolean => !miscast(seating, lineups, [agent, opponent]);
  const alike = seating.every(({ role }) => role === seating[0].role);
  return { gamesPerSeed: lineups.length, par: alike ? 1 / lineups.length : undefined, mirrors: fits(agent), fits };
}
