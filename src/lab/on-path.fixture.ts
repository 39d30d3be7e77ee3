/** Programs that tests need and npm does not install. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

/** Looks on PATH for a Debian package's program, under the package's name or another. */
export function findProgram(debianPackage: string, ...otherNames: string[]) {
  const missing = `no ${debianPackage} on PATH; install it with: sudo apt-get install ${debianPackage}`;
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [debianPackage, ...otherNames].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

  function path(): string {
    if (!found) throw new Error(missing);
    return found;
  }

  /** A group of tests. Without the program they are reported as skipped, and under CI that is a failure. */
  function describeWith(name: string, tests: () => void): void {
    if (found) {
      describe(name, tests);
    } else if (process.env.CI) {
      test(name, () => void path());
    } else {
      process.stderr.write(`Skipped "${name}": ${missing}\n`);
      describe.skip(name, tests);
    }
  }

  return { path, describeWith };
}
