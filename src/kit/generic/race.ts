/** Successive halving: options meet on the same worlds, and the worse half drops out before the rest meet on more. */

export interface Placed<Option> {
  readonly option: Option;
  /** Its mean worth over the worlds that it met. */
  readonly worth: number;
}

/**
 * Spends about `trials` trials on at most `worlds` worlds, and at least one on each option. Returns the winner first;
 * of two equals, the earlier wins.
 */
export function race<Option>(
  options: readonly Option[],
  trials: number,
  worlds: number,
  trial: (option: Option, world: number) => number,
): Placed<Option>[] {
  const runners = options.map((option) => ({ option, total: 0, met: 0 }));
  let left = trials;
  let met = 0;
  for (
    let alive = runners.length;
    met === 0 || (alive > 1 && met < worlds && left >= alive);
    alive = (alive + 1) >> 1
  ) {
    const rounds = Math.max(1, 32 - Math.clz32(alive - 1));
    const more = Math.max(1, Math.min(Math.floor(left / rounds / alive), worlds - met));
    for (const runner of runners.slice(0, alive)) {
      for (; runner.met < met + more; runner.met++) runner.total += trial(runner.option, runner.met);
    }
    met += more;
    left -= more * alive;
    runners.sort((a, b) => b.met - a.met || b.total - a.total);
  }
  return runners.map(({ option, total, met }) => ({ option, worth: total / met }));
}
