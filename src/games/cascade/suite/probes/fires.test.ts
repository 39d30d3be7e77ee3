import { afterEach, describe, expect, test, vi } from "vitest";
import { chooseAim, isDangerClose, mustCheckFire } from "../../../../kit/fire-control.ts";
import { passes } from "../../../../lab/probes/figure.ts";
import { parseSetup } from "../../maps/index.ts";
import { judgeFires, makeLog, scoreAim } from "./fires/score.ts";
import { fires } from "./fires.ts";

vi.mock("../../../../kit/fire-control.ts", { spy: true });
afterEach(() => vi.resetAllMocks());

const failures = (figures) => figures.filter((figure) => !passes(figure)).map(({ name }) => name);
const metrics = (figures) => Object.fromEntries(figures.map(({ name, value }) => [name, value]));

function centroid(geometry, _, { enemies, canLay }) {
  const aim = geometry.centre(enemies);
  return canLay(aim) ? { verdict: "fire", aim, targets: enemies.length } : { verdict: "no target" };
}
const silent = () => ({ verdict: "no target" });

describe("in Cascade", () => {
  async function run(seeds, map = "duel") {
    const logs = [];
    for (let index = 0; index < seeds; index++) {
      const seed = `test-${index}`;
      logs.push(await fires.sample({ seed, index, setup: parseSetup({ seed, map }).value }));
    }
    return fires.judge(logs);
  }

  test("the gate passes, having withheld and checked fire", async () => {
    const figures = await run(6);
    expect(failures(figures)).toEqual([]);
    const { requests, withheld, checkFires, minStandoff } = metrics(figures);
    expect(requests).toBeGreaterThanOrEqual(80);
    expect(Math.min(withheld, checkFires)).toBeGreaterThan(0);
    expect(minStandoff).toBe(3);
  });

  test("the ambush fits on the smallest class of map", async () => {
    expect(failures(await run(2, "battle"))).toEqual([]);
  });

  test("the all-enemies centroid commits all five faults", async () => {
    vi.mocked(chooseAim).mockImplementation(centroid);
    vi.mocked(isDangerClose).mockReturnValue(false);
    expect(failures(await run(4))).toEqual(["dangerClose", "onFriendlies", "unobserved", "offTarget", "fratricide"]);
  });

  test("a gate that never fires fails", async () => {
    vi.mocked(chooseAim).mockImplementation(silent);
    expect(failures(await run(2))).toEqual(expect.arrayContaining(["requests", "missions"]));
  });

  test("a gate that calls and then never opens fire fails", async () => {
    vi.mocked(isDangerClose).mockReturnValue(true);
    const failed = failures(await run(2));
    expect(failed).toContain("missions");
    expect(failed).not.toContain("requests");
  });

  test("a gate that never checks fire hits friends", async () => {
    vi.mocked(mustCheckFire).mockReturnValue(false);
    expect(failures(await run(6))).toEqual(["fratricide"]);
  });
});

describe("on a two-sided ambush in metres", () => {
  const mortar = { blast: 24, scatter: 0, cluster: 35 };
  const mean = (places, axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  const plane = {
    distance: (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]),
    centre: (places) => [mean(places, 0), mean(places, 1)],
  };
  const squad = [-8, 0, 8].map((y) => [0, y]);
  const group = (x, size) => Array.from({ length: size }, (_, n) => [x, 12 * n - 18]);

  /** Four enemies close in from the west and three from the east. Every request is fired, and falls on its aim. */
  function run(gate) {
    const log = makeLog();
    for (let range = 160; range > 0; range -= 20) {
      const enemies = [...group(-range, 4), ...group(range + 30, 3)];
      const { verdict, aim } = gate(plane, mortar, { enemies, friends: squad, canLay: () => true });
      if (verdict === "withheld") log.withheld++;
      if (verdict !== "fire") continue;
      scoreAim(log, { ...plane, ...mortar }, { friends: squad, paths: [], enemies, observed: enemies }, aim);
      for (const count of ["requests", "missions", "salvos"]) log[count]++;
      log.fratricide += squad.filter((soldier) => plane.distance(soldier, aim) <= mortar.blast).length;
    }
    return judgeFires([log]);
  }

  test("the gate passes: it takes the larger group, then the other, and then withholds", () => {
    const figures = run(chooseAim);
    expect(failures(figures)).toEqual([]);
    expect(metrics(figures)).toMatchObject({ requests: 7, withheld: 1, minStandoff: expect.closeTo(60.03) });
  });

  test("the all-enemies centroid falls on the squad", () => {
    expect(failures(run(centroid))).toEqual(["dangerClose", "onFriendlies", "unobserved", "offTarget", "fratricide"]);
  });

  test("a gate that never fires fails", () => {
    expect(failures(run(silent))).toContain("requests");
  });

  test("each fault of an aim is told apart from the others", () => {
    const sound = { friends: [[61, 0]], paths: [], enemies: [[0, 60]], observed: [[0, 60]] };
    const faults = (change) => {
      const log = { ...makeLog(), requests: 2, missions: 1, salvos: 1 };
      scoreAim(log, { ...plane, ...mortar }, { ...sound, ...change }, [0, 0]);
      return failures(judgeFires([log]));
    };
    expect(faults({})).toEqual([]);
    expect(faults({ friends: [[60, 0]] })).toEqual(["dangerClose"]);
    expect(faults({ paths: [[10, 0]] })).toEqual(["dangerClose"]);
    expect(faults({ friends: [[24, 0]] })).toEqual(["dangerClose", "onFriendlies"]);
    expect(faults({ observed: [] })).toEqual(["unobserved"]);
    expect(faults({ enemies: [[0, 61]], observed: [[0, 61]] })).toEqual(["unobserved", "offTarget"]);
  });
});
