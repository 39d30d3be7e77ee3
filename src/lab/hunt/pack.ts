/** What a worker tells a hunt: the opponents that it may start from. */
import type { Contest } from "../matches/contest.ts";
import { antagonistsOf, loadAgent } from "../modules/agents.ts";
import { blaming, loadSuite } from "../modules.ts";
import { seedOf, setupFor } from "../setup.ts";
import type { Entrant } from "../suite/entrant.ts";
import type { Tunable } from "../tune/dials.ts";
import { tunableOf } from "../tune/tunable.ts";

export interface Hound {
  /** Its name in the suite. */
  readonly agent: string;
  readonly kind: "quarry" | "own" | "generic";
  readonly tunable: Tunable;
  readonly studies?: boolean;
}

export interface Pack {
  readonly hounds: readonly Hound[];
  readonly equalSeats: boolean;
}

/** The generic Antagonists join when they are asked for, or when the suite has no quarry. */
export async function openHunt(job: Omit<Contest, "agents"> & { agent: Entrant; generic?: boolean }): Promise<Pack> {
  const suite = await loadSuite(job.suite);
  const { game, quarry } = suite;
  const antagonists = Object.entries(antagonistsOf(suite, await loadAgent(suite, job.agent))).map(
    ([name, { agent, study }]): Hound => ({
      agent: name,
      kind: Object.hasOwn(suite.antagonists ?? {}, name) ? "own" : "generic",
      tunable: tunableOf(agent),
      studies: study !== undefined,
    }),
  );
  const seating = await blaming(`${game.name} cannot be set up`, () =>
    game.seating(setupFor(suite, { ...job.setup, seed: seedOf(job, 0) })),
  );
  const hounds = antagonists.filter(({ kind }) => kind === "own" || job.generic || !quarry);
  if (quarry) {
    const { agent } = quarry;
    // An Antagonist that is the quarry runs once, and still studies.
    const twin = hounds.find(
      (hound) => hound.agent === agent.name || suite.antagonists?.[hound.agent]?.agent === agent,
    );
    const hound: Hound = { agent: agent.name, ...twin, kind: "quarry", tunable: tunableOf(agent) };
    hounds[twin ? hounds.indexOf(twin) : hounds.length] = hound;
  }
  return {
    hounds,
    equalSeats: seating.every(({ role }) => role === seating[0].role),
  };
}
