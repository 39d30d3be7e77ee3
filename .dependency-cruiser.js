/** The import floors, lowest first. A folder imports only from itself and from floors below it. */
const FLOORS = [["core"], ["kit", "rooms", "ui"], ["lab"], ["games"], ["server", "web"], ["cli"]];

/** The same within one game. A part is a folder, or one file of that name. */
const GAME_FLOORS = [["model"], ["maps"], ["view"], ["command"], ["rules"], ["ai"], ["suite", "ui"]];

const TESTS = "\\.(test|fixture)\\.tsx?$";
const GAME = "^src/games/[^/]+/";
const part = (...names) => `(${names.join("|")})(/|\\.tsx?$)`;

/** Tests and their fixtures may reach wherever they need to. */
function forbid(name, from, to, except = []) {
  return { name, severity: "error", from: { path: from, pathNot: [TESTS, ...except] }, to };
}

function floors(prefix, root, list) {
  return list.flatMap((floor, height) =>
    floor.flatMap((name) => {
      const barred = list.slice(height).flatMap((names) => names.filter((other) => other !== name));
      return barred.length ? forbid(`${prefix}-${name}`, root + part(name), { path: root + part(...barred) }) : [];
    }),
  );
}

export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    forbid("no-missing-modules", "^src/", { couldNotResolve: true }),
    forbid("no-test-code-in-source", "^src/", { path: TESTS }),
    forbid("every-folder-has-a-floor", "^src/", {}, [`^src/${part(...FLOORS.flat())}`]),
    ...floors("floor", "^src/", FLOORS),
    ...floors("game-floor", GAME, GAME_FLOORS),
    forbid("games-stand-apart", "^src/games/([^/]+)/", { path: "^src/games/", pathNot: "^src/games/$1/" }),
    forbid("only-suites-use-the-lab", GAME, { path: "^src/lab/" }, [GAME + part("suite")]),
    forbid("only-ui-uses-widgets", GAME, { path: "^src/ui/" }, [GAME + part("ui")]),
    // game.ts and index.ts import the rules, so they would be a way round.
    forbid("pages-never-touch-the-rules", GAME + part("ui"), { path: GAME + part("rules", "game", "index") }),
    forbid(
      "no-node-in-portable-code",
      `^src/${part("core", "kit", "rooms", "ui", "games")}`,
      {
        dependencyTypes: ["core"],
      },
      [GAME + part("suite")],
    ),
    forbid("optional-peers-load-on-demand", "^src/", {
      dependencyTypes: ["npm-peer"],
      dynamic: false,
      dependencyTypesNot: ["type-only", "type-import"],
    }),
    forbid(
      "no-dev-dependencies-in-the-package",
      "^src/",
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["npm-peer"] },
      [`^src/${part("web", "ui")}`, GAME + part("ui")],
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
