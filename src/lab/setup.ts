/** From a run's options to the seed and setup of one game. */
import { InputError } from "../core/input-error.ts";
import type { AnySuite, SetupOptions } from "./suite.ts";

export function seedOf({ seeds }: { readonly seeds: string }, index: number): string {
  return `${seeds}-${index}`;
}

/** The setup that the command line's options ask for, checked by the game. */
export function setupFor(suite: AnySuite, options: SetupOptions): unknown {
  const files = [options.map, options.rules].flatMap((given) => (given?.text === undefined ? [] : given.name));
  return checkedSetup(suite, suite.setup(options), files);
}

/** `files` are those that the input came from. */
export function checkedSetup({ game }: AnySuite, input: unknown, files: readonly string[] = []): unknown {
  const setup = game.parseSetup(input);
  if (setup?.ok) return setup.value;
  if (!setup?.reason) throw new InputError("the game's parseSetup must return accept(setup) or refuse(reason)");
  throw new InputError(files.length > 0 ? `with ${files.join(" and ")}: ${setup.reason}` : setup.reason);
}
