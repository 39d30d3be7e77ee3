import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { makeAgentFile, parseAgentFile } from "./agent-file.ts";
import { loadAgent } from "./modules/agents.ts";
import { takeNotes } from "./threads/notes.ts";
import toy from "./toy.fixture.ts";

const load = async (text) => loadAgent(toy, parseAgentFile(text, "mine.yaml"));

test.each(["src/cli/a.yaml", "src/cli/a.json"])("what is written to %s reads back", (path) => {
  const spec = {
    agent: pathToFileURL(resolve("src/lab/toy.fixture.ts")).href,
    name: "no: #1",
    weights: { stake: -1.5, big: 1e21 },
    without: ["watchPostern"],
    budget: 0,
    lessons: { lines: [[1, "2", null, true, "a\nb"]], Lines: "" },
    model: { agent: "sound", lessons: [3] },
  };
  const text = makeAgentFile(spec, toy.game, path);
  expect(text).toContain("../lab/toy.fixture.ts");
  expect(parseAgentFile(text, path)).toMatchObject({ ...spec, origin: { game: "heist", rulesVersion: 1 } });
});

test("a file as people save it reads like a clean one", async () => {
  const text =
    "\uFEFFGame: HEIST\r\n\r\nRules Version: 1\r\nAGENT: Sound \r\nWeights:\r\n\r\n  Stake: 12 # low\r\nwithout: WatchPostern";
  expect((await load(text)).parameters).toEqual({ stake: 12, watchPostern: 0 });
  expect(takeNotes()).toEqual([]);
});

test("weights for other rules play, and it is said", async () => {
  await load("agent: sound\nrulesVersion: 7");
  expect(takeNotes()).toEqual(["mine.yaml was tuned for rules version 7, and these are version 1"]);
});

test.each([
  ["", 'line 1: the file has no "agent"'],
  ["agent: sound\nweight: {}", /line 2: unknown key "weight"/],
  ["agent: sound\nweights:\n  stake: lots", 'line 3: stake must be a number, not "lots"'],
  ["agent: sound\nweights:\n  stake: 1\n  steak: 2", 'line 4: unknown weight "steak": sound has stake, watchPostern'],
  ["agent: sound\nwithout:\n  - flying", 'line 3: unknown skill "flying"'],
  ["\nagent: nobody", 'line 2: unknown agent "nobody"'],
  ["agent: sound\ngame: chess", "line 2: this agent is for chess, not for heist"],
  ["agent: sound\nbudget: -1", "line 2: budget must be a whole number"],
  ["agent: missing.ts", "line 1: there is no module"],
  ["agent: other.yaml", 'line 1: "other.yaml" is not a .ts or .js module'],
  ["agent: ' EXEC:true'", "line 1: an agent file cannot start a command"],
  ["agent: sound\nmodel: exec:true", "line 2: an agent file cannot start a command"],
  ["agent: sound\nmodel:\n  agent: exec:true", "line 3: an agent file cannot start a command"],
])("%j is refused", async (text, cause) => {
  await expect(load(text)).rejects.toThrow(/^mine\.yaml: line/);
  await expect(load(text)).rejects.toThrow(cause);
});
