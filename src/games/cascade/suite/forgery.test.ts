import fc from "fast-check";
import { expect, test } from "vitest";
import { drive, InputError, parseRecord, resumeRecord, verifyRecord, viewAt } from "../../../core/index.ts";
import { sealed, textOf } from "../../../core/record/record.fixture.ts";
import { sit } from "../../../lab/audit/sitting.ts";
import suite from "./index.ts";

const { game } = suite;
const { match, players, recorder } = sit(suite, { seed: "forgery", map: { name: "battle" } }, suite.agents.random);
await drive(match, players, { onStep: recorder.onStep, stop: () => match.turn >= 2 });
const text = textOf(await recorder.file());

test.each([
  ["a vast map", /"width":\d+/g, '"width":2000000000'],
  ["a vast id", /"id":1,/g, '"id":2000000000,'],
  ["a vast count of units", /"nextId":\d+/, '"nextId":2000000000'],
  ["a vast side", /"height":(\d+),"sides":\[0,1\]/g, '"height":$1,"sides":[0,2000000000]'],
  ["two units with one id", /\{"id":1,"kind".*?\}(?=,\{"id")/, "$&,$&"],
  ["a unit with no number", /"id":1,/g, '"id":0,'],
])("a save with %s is refused, where it could hang or fill the memory", async (_, from, to) => {
  const record = await parseRecord(sealed(text.replace(from, to)));
  expect(() => resumeRecord(game, record)).toThrow(InputError);
  expect(verifyRecord(game, record).verified).toBe(false);
});

test("whichever field of a save is forged, it is read or refused with an InputError", async () => {
  const fields = new Map(
    [...text.matchAll(/"(\w+)":(-?\d+|"\w*"|null|\[[^[\]]*\])/g)].map((found) => [found[1], found]),
  );
  const junk = fc.sample(fc.constantFrom("2000000000", "-2000000000", "0.5", "null", '"x"', "[]", "{}"), {
    numRuns: fields.size,
    seed: 1,
  });
  expect(fields.size).toBeGreaterThan(40);
  for (const [name, [field]] of fields) {
    try {
      const record = await parseRecord(sealed(text.replaceAll(field, `"${name}":${junk.pop()}`)));
      viewAt(game, record, 0, 2);
      resumeRecord(game, record);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  }
});
