/**
 * The one way for tests to get a browser: the Chromium on PATH, driven by playwright-core.
 *
 *     describeInChromium("the app", () => {
 *       let browser;
 *       beforeAll(async () => { browser = await launchChromium(); });
 *       afterAll(() => browser.close());
 *     });
 */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { describe, test } from "vitest";

const MISSING = "no Chromium on PATH; install it with: sudo apt-get install chromium";
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find((path) => existsSync(path));

/** A group of browser tests. Without Chromium they are reported as skipped, and under CI that is a failure. */
export function describeInChromium(name: string, tests: () => void): void {
  if (executablePath) {
    describe(name, tests);
  } else if (process.env.CI) {
    test(name, () => {
      throw new Error(MISSING);
    });
  } else {
    process.stderr.write(`Skipped "${name}": ${MISSING}\n`);
    describe.skip(name, tests);
  }
}

/** A headless browser with an empty profile. The caller closes it. */
export function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error(MISSING);
  return chromium.launch({ executablePath, args: QUIET });
}
