/** One session for a whole file of tests, since starting a thread costs more than thousands of toy games. */
import { afterAll, beforeAll } from "vitest";
import { inSession } from "../session.ts";

export const trial = (suite, agent, more = {}) => ({
  suite: new URL(`./trials.fixture.ts?suite=${suite}`, import.meta.url).href,
  agent,
  seeds: "trial",
  ...more,
});

/** Returns a stand-in for the session, whose `asked` lists the contests of its series. */
export function sharedSession() {
  const shared = { asked: [] };
  let end: () => void;
  let closed: Promise<unknown>;
  beforeAll(
    () =>
      new Promise((opened) => {
        closed = inSession({ threads: 1 }, ({ series, ...rest }) => {
          Object.assign(shared, rest);
          shared.series = (contest, ...more) => {
            shared.asked.push(contest);
            return series(contest, ...more);
          };
          opened();
          return new Promise((resolve) => {
            end = resolve;
          });
        });
      }),
  );
  afterAll(() => {
    end();
    return closed;
  });
  return shared;
}
