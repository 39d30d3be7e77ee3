/** Counts every run of up to three moves at once, in a tree, and each game once for a run however often it has it. */
import type { Beat, Run, Story } from "./story.ts";

export const LONGEST_RUN = 3;

export interface Count {
  readonly run: Run;
  /** The games that have the run, in each of the two lists. */
  readonly games: [number, number];
}

interface Branch extends Count {
  /** By move. */
  readonly longer: (Branch | undefined)[];
  lastStory: Story | undefined;
}

export function census(first: readonly Story[], second: readonly Story[]): Count[] {
  const branches: Branch[] = [];
  const root: Branch = { run: [], games: [0, 0], longer: [], lastStory: undefined };

  function count(from: Branch, beat: Beat, story: Story, list: number): void {
    for (const move of beat.moves) {
      let branch = from.longer[move];
      if (!branch) {
        branch = from.longer[move] = { run: from.run.concat(move), games: [0, 0], longer: [], lastStory: undefined };
        branches.push(branch);
      }
      if (branch.lastStory !== story) branch.games[list]++;
      branch.lastStory = story;
      if (branch.run.length < LONGEST_RUN) for (const next of beat.next) if (next) count(branch, next, story, list);
    }
  }

  for (const [list, stories] of [first, second].entries()) {
    for (const story of stories) for (const beat of story) count(root, beat, story, list);
  }
  return branches;
}
