import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, MAX_RECORD_BYTES, parseRecord, resumeRecord, verifyRecord, viewAt } from "../index.ts";
import { recorded, sealed, suite, textOf } from "./record.fixture.ts";

const { game } = suite;
const { file } = await recorded();
const text = textOf(file);
const header = text.slice(0, text.indexOf("\n") + 1);
const megabyteOf = (part) => gzipSync(part.repeat(2 ** 20 / part.length));
const times = (count, chunk) => new Array(count).fill(chunk);

/** The one line that a file is refused with. */
async function refusal(bytes) {
  const error = await parseRecord(bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^.{1,200}$/);
  return error.message;
}

describe("a file is refused with its cause", () => {
  const opening = `${header}{"step":0,"orders":[null,null]}\n`;

  /** Updates of a megabyte each. The more `noise` there is in them, the less they pack. */
  const bloatedSteps = (noise = 0) => {
    const unpackable = gzipSync("b".repeat(noise), { level: 0 });
    const update = Buffer.concat([megabyteOf("a"), unpackable, gzipSync("\n")]);
    return times(750, 0).flatMap((_, turn) => [`{"step":${turn},"orders":[null,null]}\n`, update, update]);
  };

  test.each([
    ["empty", () => new Uint8Array(), /is empty/],
    ["text", () => Buffer.from("Dear diary\n"), /not a Fairfoe record/],
    ["somebody else's gzip", () => gzipSync('{"name":"x"}\n'), /not a Fairfoe record/],
    ["unzipped", () => Buffer.from(text), /has been unzipped/],
    ["from a newer version", () => gzipSync('{"fairfoe":2,"new":[]}\n'), /format 2.*reads format 1/],
    ["with bytes added", () => Buffer.concat([file, Buffer.from("\n")]), /damaged/],
    ["too long", () => new Uint8Array(MAX_RECORD_BYTES + 1), /over 64 MB/],
    ["1.5 GB of zeros", () => sealed(...times(1536, megabyteOf("\0"))), /not a Fairfoe record/],
    ["1.5 GB of zeros after a header", () => sealed(header, ...times(1536, megabyteOf("\0"))), /over 16 MB/],
    ["a million brackets", () => sealed(opening, `${"[".repeat(1e6)}${"]".repeat(1e6)}\n`), /nested over 64/],
    ["millions of values", () => sealed(opening, `[${"{},".repeat(2e6)}0]\n`), /over 2000000 values/],
    ["endless entries", () => sealed(header, ...times(99, gzipSync(`{"seal":[${"0,".repeat(1e6)}0]}\n`))), /256 MB/],
    [
      "endless chunks",
      () => sealed(header, ...times(30_000, gzipSync(`{"seal":"${"a".repeat(64)}"}\n`))),
      /over 20000 chunks/,
    ],
    ["endless updates", () => sealed(header, ...bloatedSteps()), /over 32 times its size/],
    [
      "endless updates that pack like real ones",
      () => sealed(header, ...bloatedSteps(35_000).slice(0, 600)),
      /over 384 MB/,
    ],
    ["a name that drives a terminal", () => sealed(text.replace("patrol", "\\u001b[2J")), /header is malformed/],
    ["with a salt missing", () => sealed(text.replace(/"seats":\[\[.*?\],/, '"seats":[')), /header is malformed/],
    ["with a turn missing", () => sealed(text.replace(/\{"step":3,.*\n.*\n.*\n/, "")), /out of place after turn 2/],
    ["with orders for one seat", () => sealed(text.replace("[null,null]", "[null]")), /turn 0 is malformed/],
    ["without its last snapshot", () => sealed(text.replace(/\{"snapshot":24.*/s, "")), /no snapshot of its last/],
    ["nothing but a header", () => sealed(header), /no snapshot/],
  ])("%s", async (_, make, cause) => {
    expect(await refusal(make())).toMatch(cause);
  });

  test("cut at any byte, between chunks too", async () => {
    const short = (await recorded(11)).file;
    for (let length = 2; length < short.length; length++) {
      expect(await refusal(short.subarray(0, length))).toMatch(/damaged/);
    }
  });

  test("with any byte changed", async () => {
    const short = (await recorded(2)).file;
    for (let at = 0; at < short.length; at++) await refusal(short.with(at, short[at] ^ (1 << (at % 8))));
  });
});

test("a file reads the same wherever its chunks fall against the slices that it is unpacked in", async () => {
  const whole = await parseRecord(file);
  for (let padding = 15_980; padding < 16_400; padding++) {
    const start = gzipSync(header.replace("}\n", `${" ".repeat(padding - header.length + 300)}}\n`), { level: 0 });
    expect((await parseRecord(sealed(start, text.slice(header.length)))).ending).toEqual(whole.ending);
  }
});

describe("a forged record is not verified", () => {
  test.each([
    ["another game's", ["patrol", "chess"], /of chess, not of patrol/],
    ["a bad setup", ['"setup":{}', '"setup":7'], /setup is not valid: a setup is an object/],
    ["other dice", [/"dice":\[-?\d+/, '"dice":[1'], /salts are not those that were committed to/],
    ["illegal orders", ['\\"step\\":1', '\\"step\\":5'], /turn \d+: seat 0's orders are refused/],
    ["other orders", ['\\"recruit\\":false', '\\"recruit\\":true'], /another update/],
    ["an update", ['"seat":1,"turn":5,', '"seat":1,"turn":6,'], /turn 5: the rules give seat 1 another update/],
    ["a snapshot", ['"recruited":[', '"recruited":[9'], /turn 10: the rules give another snapshot/],
    ["an outcome", ['"decided":false', '"decided":true'], /another outcome/],
    ["no ending", [/\{"ending".*\n/, ""], /another outcome/],
    ["a signature", ['"signature":"', '"signature":"0'], /another signature/],
  ])("%s", async (_, [from, to], reason) => {
    const record = await parseRecord(sealed(text.replace(from, to)));
    expect(verifyRecord(game, record)).toEqual({ verified: false, turns: 24, reason: expect.stringMatching(reason) });
  });
});

describe("nonsense within a well-formed record", async () => {
  const unfinished = textOf((await recorded(5)).file);

  test.each([
    ["a setup", ['"setup":{}', '"setup":7'], /setup is not valid/],
    ["a world that loads but cannot be played", ['"scouts":[', '"scouts":[null,'], /cannot read its last snapshot/],
    ["an update", ['{"seat":1,"turn":2', "{{}"], /cannot read its last snapshot or its updates/],
    ["memories", [/\[\{"agent":.*/, "7"], /cannot read its agents' memories/],
    ["a game that is over and has no ending", ['"world":{"turn":5', '"world":{"turn":50'], /disagree/],
  ])("%s cannot be resumed", async (_, [from, to], cause) => {
    const record = await parseRecord(sealed(unfinished.replace(from, to)));
    expect(() => resumeRecord(game, record)).toThrow(cause);
  });

  test("never gives anything but an InputError", async () => {
    const tokens = [...unfinished.matchAll(/-?\d+|true|false|null|"\w+"|\[[^[\]]*\]|\{[^{}]*\}/g)];
    const edit = fc.tuple(fc.constantFrom(...tokens), fc.json({ maxDepth: 1 }));
    for (const [{ index, 0: token }, junk] of fc.sample(edit, { numRuns: 600, seed: 1 })) {
      try {
        const forged = unfinished.slice(0, index) + junk + unfinished.slice(index + token.length);
        const record = await parseRecord(sealed(forged));
        expect(verifyRecord(game, record).reason ?? "verified").toMatch(/^.+$/);
        viewAt(game, record, 1, 5);
        resumeRecord(game, record);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }
  });
});
