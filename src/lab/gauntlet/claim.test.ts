import { expect, test } from "vitest";
import { makeDraw } from "../../core/draw.ts";
import { saltFromText } from "../../core/secrets.ts";
import { BANDS, bandClaim, isSettled, marginOf, RISKS } from "./bands.ts";
import { together } from "./claim.ts";

/** The share of rows with each verdict, for an agent with these true scores. Games are independent: pairing gains nothing. */
function simulate({ against, plain, seeds, rows }) {
  const draw = makeDraw(saltFromText(`${against} ${plain} ${seeds}`));
  const shares = { pass: 0, fail: 0, inconclusive: 0 };
  for (let row = 0; row < rows; row++) {
    const claims = [bandClaim(BANDS.plain, seeds), bandClaim(BANDS.mirror, seeds, 0.5)];
    for (let seed = 0; seed < seeds && !isSettled(claims); seed++) {
      const pair = (purpose, score) => {
        const dice = draw(row, seed, purpose, 1_000_000);
        return (Number(dice % 1000 < 1000 * score) + Number(Math.floor(dice / 1000) < 1000 * score)) / 2;
      };
      const own = pair("antagonist", against);
      claims[0].add(own - pair("plain", plain));
      claims[1].add(own - 0.5);
    }
    shares[together(claims.map((claim) => claim.verdict(true)))] += 1 / rows;
  }
  return shares;
}

test.each([
  ["plain", 50, 0.9 - BANDS.plain, 0.9],
  ["plain", 200, 0.9 - BANDS.plain, 0.9],
  ["mirror", 50, 0.5 - BANDS.mirror, 0.25],
  ["mirror", 200, 0.5 - BANDS.mirror, 0.25],
])("the error rates hold on the %s line with %i seeds", (band, seeds, line, plain) => {
  const bad = simulate({ against: line - marginOf(BANDS[band], seeds), plain, seeds, rows: 1500 });
  expect(bad.pass).toBeLessThan(RISKS.falsePass);
  expect(bad.pass).toBeGreaterThan(0);
  expect(simulate({ against: line, plain, seeds, rows: 2500 }).fail).toBeLessThan(RISKS.falseFail);
});

test("an agent that is on both lines at once fails no more often", () => {
  expect(simulate({ against: 0.4, plain: 0.55, seeds: 100, rows: 4000 }).fail).toBeLessThan(RISKS.falseFail);
});

test("100 games pass an agent that scores 0.8 against an Antagonist and 0.9 against its plain agent, and fail a ruined one", () => {
  expect(simulate({ against: 0.8, plain: 0.9, seeds: 50, rows: 1000 }).pass).toBeGreaterThan(0.85);
  expect(simulate({ against: 0.2, plain: 0.9, seeds: 50, rows: 1000 }).fail).toBeGreaterThan(0.99);
});

test("a repeat adds no evidence, and a loss that keeps repeating is not outvoted by varied wins", () => {
  const sweep = bandClaim(BANDS.mirror, 500, 0.5);
  for (const repeat of [false, false, true, true, true, true, true, true]) sweep.add(0.5, repeat);
  expect(sweep.verdict()).toBe("inconclusive");
  const exploited = bandClaim(BANDS.mirror, 500, 0.5);
  for (let seed = 0; seed < 500 && exploited.verdict() === "inconclusive"; seed++) {
    const varied = seed % 5 === 1;
    exploited.add(varied ? 0.5 : -0.5, seed > 0 && !varied);
  }
  expect(exploited.verdict()).toBe("fail");
});
