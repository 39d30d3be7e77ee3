import { expect, test } from "vitest";
import { MAP_LIMITS, parseSetup } from "../maps/index.ts";
import { EVERY_TRACK, makeLineup } from "./lineup.ts";
import { readMapFile } from "./map-choice.ts";

const MAP =
  "@......@\r\n........\r\n........\r\n........\r\ncity Alder 0,0 seat 0\r\ncity Birch 7,0 seat 1\r\nhorizon 12\r\n";
const read = (...parts) => readMapFile(new File(parts, "pass.map"));

test("a map file, even with a byte order mark, makes a lineup that starts", async () => {
  const { value } = await read("\uFEFF", MAP);
  expect(value).toMatchObject({ title: "pass.map", cities: 2, sides: [0, 1], schedule: { horizon: 12 } });
  const chairs = value.sides.map((team) => ({ team, agent: null }));
  expect(parseSetup(makeLineup(value.map, "", chairs, EVERY_TRACK).setup).ok).toBe(true);
});

test.each([
  [MAP.replace("7,0", "9,0"), /^pass\.map: line 6: 9,0 is off the map[^\n]*\.$/],
  [Buffer.from(`\uFEFF${MAP}`, "utf16le"), /^pass\.map: .*UTF-8\.$/],
  [".".repeat(4 * MAP_LIMITS.characters), /^pass\.map: a map can have at most \d+ characters\.$/],
])("a faulty file is refused in one line with its cause (%#)", async (content, reason) => {
  expect((await read(content)).reason).toMatch(reason);
});
