/** From a run's options to the seed and setup of one game. */
import { InputError } from "../core/input-error.ts";
import type { AnySuite, SetupOptions } from "./suite.ts";

export function seedOf({ seeds }: { readonly seeds: string }, index: number): string {
  return `${seeds}-${index}`;
}

/** The setup that the command line's options ask for, checked by the game. */
export function setupFor(suite: AnySuite, options: SetupOptions): unknown {
  const setup = suite.game.parseSetup(suite.setup(options));
  if (setup?.ok) return setup.value;
  if (!setup?.reason) throw new InputError("the game's parseSetup must return accept(setup) or refuse(reason)");
  const files = [options.map, options.rules].flatMap((given) => (given?.text === undefined ? [] : given.name));
  throw new InputError(files.length > 0 ? `with ${files.join(" and ")}: ${setup.reason}` : setup.reason);
}
