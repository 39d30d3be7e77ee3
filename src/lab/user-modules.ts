/**
 * Readies this thread to import people's modules as they are: TypeScript through tsx, and `fairfoe` as the copy that
 * is running. So a game loads wherever it lies, whether the command is a global one, a project's own or this source.
 */
import Module, { createRequire, register } from "node:module";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT = /^\.\/dist\/node\/(.+)\.js$/;

let ready: Promise<void> | undefined;

export function allowUserModules(): Promise<void> {
  ready ??= Promise.all([import("tsx/esm/api"), import("tsx/cjs/api")]).then((loaders) => {
    for (const loader of loaders) loader.register();
    redirect(ownEntries());
  });
  return ready;
}

/** Each name that the package exports, with its module's URL in this copy. */
function ownEntries(): Map<string, string> {
  const { name, exports } = createRequire(import.meta.url)("fairfoe/package.json");
  const entries = Object.entries<{ default?: string }>(exports).flatMap(([subpath, target]): [string, string][] => {
    const path = target.default?.match(BUILT)?.[1];
    return path
      ? [[name + subpath.slice(1), new URL(`../${path}${extname(import.meta.url)}`, import.meta.url).href]]
      : [];
  });
  return new Map(entries);
}

function redirect(urls: ReadonlyMap<string, string>): void {
  const hook = `const urls = new Map(${JSON.stringify([...urls])});
    export const resolve = (name, context, next) => next(urls.get(name) ?? name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);

  // Outside a package of type "module" imports become `require`, for which Node 20 has no public hook.
  const loader = Module as unknown as { _resolveFilename(name: string, ...rest: unknown[]): string };
  const next = loader._resolveFilename.bind(loader);
  loader._resolveFilename = (name, ...rest) => {
    const url = urls.get(name);
    return next(url ? fileURLToPath(url) : name, ...rest);
  };
}
