import { expect, test } from "vitest";
import { parseSetup } from "../maps/index.ts";
import { bigger, makeLineup, quickStart } from "./lineup.ts";

test("teams become sides with no gaps, and a seed that is given is kept", () => {
  const chairs = [4, 1, 4].map((team, seat) => ({ team, agent: seat ? "random" : null }));
  expect(makeLineup("standard", " oak ", chairs, { dominion: false })).toEqual({
    setup: { map: "standard", seed: "oak", sides: [0, 1, 0], dominion: false },
    agents: [null, "random", "random"],
  });
});

test("bigger goes through every map, each with its seed left to the table, and then stops", () => {
  const setups = [];
  for (let lineup = quickStart("doctrine"); lineup; lineup = bigger(lineup))
    setups.push(parseSetup(lineup.setup).value);
  expect(setups.map(({ map }) => map)).toEqual(["battle", "duel", "standard", "grand"]);
  expect(setups.map(({ seed }) => seed)).toEqual(["", "", "", ""]);
});
