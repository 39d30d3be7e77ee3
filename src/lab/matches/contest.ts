/** A contest, and its game, agents and setups once a worker has loaded them. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import { antagonistsOf, loadAgent } from "../modules/agents.ts";
import { named } from "../modules/names.ts";
import { loadSuite } from "../modules.ts";
import { checkedSetup, setupFor } from "../setup.ts";
import type { Tripwire } from "../suite/antagonist.ts";
import type { Entrant } from "../suite/entrant.ts";
import type { AnySuite, SetupOptions } from "../suite.ts";

/** Everything that decides which games are played. */
export interface Contest {
  /** The file URL of a module whose default export is a suite. */
  readonly suite: string;
  /** The first is scored, and the second takes every other seat. */
  readonly agents: readonly [Entrant, Entrant];
  /** Seeds are this prefix, a hyphen and a number from 0. */
  readonly seeds: string;
  /** Goes into every salt, so that knowing the seeds does not give the dice away. */
  readonly key?: string;
  readonly setup?: Omit<SetupOptions, "seed">;
  /** The first agent's role. */
  readonly role?: string;
  /** Plays only each seed's first rotation. In a mirror the others tell little more about anything but the score. */
  readonly unrotated?: boolean;
  /** A folder for every game's record. Nothing else is put there. */
  readonly replays?: string;
  /** With `replays`, a folder for the scorecard of each record. */
  readonly scorecards?: string;
  /**
   * Whose own setup to play in place of `setup`, if it has one. A tripwire's own opponent also replaces the second
   * agent. An Antagonist replaces nobody, so that its plain agent and a mirror can be played on the same ground.
   */
  readonly stage?: { readonly antagonist: string } | { readonly tripwire: string };
  /** The tripwires to read in each game. */
  readonly tripwires?: readonly string[];
}

export interface LoadedContest {
  readonly suite: AnySuite;
  readonly kinds: readonly AnyAgentKind[];
  readonly tripwires: readonly (readonly [name: string, Tripwire<unknown, unknown, unknown>])[];
  /** Checked by the game. */
  setup(seed: string): unknown;
}

interface Stage {
  setup?(seed: string): unknown;
  readonly opponent?: AnyAgentKind;
}

export async function loadContest(contest: Contest): Promise<LoadedContest> {
  const suite = await loadSuite(contest.suite);
  const stage = stageOf(suite, contest);
  const [first, second] = contest.agents;
  return {
    suite,
    kinds: [await loadAgent(suite, first), stage.opponent ?? (await loadAgent(suite, second))],
    tripwires: (contest.tripwires ?? []).map((name) => [name, named(suite.tripwires, name, "tripwire")]),
    setup: (seed) =>
      stage.setup ? checkedSetup(suite, stage.setup(seed)) : setupFor(suite, { ...contest.setup, seed }),
  };
}

function stageOf(suite: AnySuite, { stage }: Contest): Stage {
  if (!stage) return {};
  if ("antagonist" in stage) return named(antagonistsOf(suite), stage.antagonist, "Antagonist");
  const staged = named(suite.tripwires, stage.tripwire, "tripwire").stage;
  if (staged) return staged;
  throw new InputError(`the tripwire "${stage.tripwire}" has no stage`);
}
