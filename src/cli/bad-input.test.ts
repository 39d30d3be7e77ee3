import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { inFolder } from "./command.fixture.ts";

const auctionWith = (part) => `import suite from "./auction.ts";
  export default { ...suite, game: { ...suite.game, ${part} } };`;

const FILES = {
  "words.txt": "not a map",
  "wide.txt": Buffer.from("\uFEFF1", "utf16le"),
  "large.txt": "1".repeat(2 ** 20 + 1),
  "named.js": "export const agent = {};",
  "partial.ts": "export default { name: 'partial' as string };",
  "broken.ts": "export default {\n",
  "halfgame.ts": auctionWith("report: 1"),
  "buggy.ts": auctionWith(`resolve() { throw new Error("no rule"); }`),
  "strayed.ts": auctionWith(`toAct() { Promise.reject(new Error("adrift")); return [0, 1]; }`),
  "endless.ts": auctionWith("outcome() {}"),
  "unscaled.ts": auctionWith(`outcome: () => ({ points: [1, 0], decided: true, reason: "won" })`),
};

test.each([
  ["mach", /unknown command 'mach'.*match/],
  ["match tictactoe random", /missing required argument 'b'/],
  ["match tictactoe random random --game 2", /unknown option '--game'.*--games/],
  ["match tictactoe random random --games 0", /--games.*whole number from 1/],
  ["match tictactoe random random --threads 1.5", /--threads.*whole number/],
  ["play --port 65536", /--port.*0 to 65535/],
  ["match chess random random", /unknown game "chess".*cascade, tictactoe/],
  ["match tictactoe random constructor", /unknown agent "constructor".*default, .*random/],
  ["audit cascade nobody", /unknown agent "nobody".*doctrine/],
  ["bench nothing --game tictactoe", /unknown benchmark "nothing".*driver\.moves/],
  ["match tictactoe random random --seats 3", /2 seats/],
  ["match tictactoe random random --role king", /unknown role "king"/],
  ["match auction.ts high low --map court", /--role: king, rebel/],
  ["match auction.ts high monarch --map court --role king", /monarch cannot play the role rebel/],
  ["match cascade random random --map words.txt", /words\.txt: line 1/],
  ["match cascade random random --map missing.txt", /missing\.txt: no such file/],
  ["match cascade random random --map wide.txt", /not UTF-8/],
  ["match cascade random random --map large.txt", /too large/],
  ["match tictactoe random random --replays words.txt/out", /cannot write records.*not a directory/],
  ["match tictactoe random words.txt", /not a \.ts or \.js module/],
  ["match tictactoe random named.js", /named\.js has no default export/],
  ["match tictactoe random partial.ts", /partial\.ts lacks version \(number\), create \(function\)/],
  ["match tictactoe random broken.ts", /cannot load .*broken\.ts/],
  ["match halfgame.ts high low", /the game in .*halfgame\.ts lacks report \(function\)$/m],
  ["match buggy.ts high low --threads 1", /auction failed on seed match-0: no rule \(buggy\.ts:2\)/],
  ["match endless.ts high low --threads 1", /auction has not ended after 20000 steps on seed match-0/],
  ["audit endless.ts high --threads 1", /auction has not ended after 20000 steps on seed audit-0/],
  ["match unscaled.ts high low --threads 1", /must share 1000 points, but its points are \[1,0\]/],
  ["match tictactoe random random --sprt 5,0", /--sprt.*the lower first/],
  ["match tictactoe random random --alpha 0.1", /give --sprt too/],
  ["match auction.ts monarch low --map court --sprt 0,5", /needs equal seats/],
  ["matrix tictactoe random", /from 2 to 64 agents/],
  ["match strayed.ts high low --threads 1", /a thread died outside any call to an agent: adrift/],
  ["match auction.ts high low --seats 1", /needs two sides/],
])("%s", (words, cause) => inFolder(FILES).refuses(words, cause));

test("a record that is missing, a folder, empty, cut, foreign or oversized", async () => {
  const { folder, write, json, refuses } = inFolder({ empty: "", text: "hello", zipped: gzipSync("{}\n"), huge: "" });
  await json("match tictactoe random random --games 2 --replays out");
  write("cut", readFileSync(join(folder, "out", readdirSync(join(folder, "out"))[0])).subarray(0, -40));
  truncateSync(join(folder, "huge"), 2 ** 30);
  await refuses("replay missing", /no such file/);
  await refuses("replay out", /is a folder/);
  await refuses("replay empty", /empty/);
  await refuses("replay cut", /cut short/);
  await refuses("replay text", /not a Fairfoe record/);
  await refuses("replay zipped", /not a Fairfoe record/);
  await refuses("replay huge", /too large/);
});
