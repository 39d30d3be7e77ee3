/**
 * The one way for tests to get a browser: the Chromium on PATH, driven by playwright-core.
 *
 *     describeInChromium("the app", () => {
 *       let browser;
 *       beforeAll(async () => { browser = await launchChromium(); });
 *       afterAll(() => browser.close());
 *     });
 */
import { type Browser, chromium } from "playwright-core";
import { findProgram } from "../lab/on-path.fixture.ts";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const program = findProgram("chromium", "chromium-browser");

/** A group of browser tests. */
export const describeInChromium = program.describeWith;

/** A headless browser with an empty profile. The caller closes it. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: program.path(), args: QUIET });
}
