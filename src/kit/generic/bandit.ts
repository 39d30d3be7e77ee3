/**
 * Choosing among options whose worth is learned by trying them. A seat that moves alone takes the option with the
 * best upper bound. Seats that move together would be read if they did, so each mixes by regret matching.
 */

export interface Arm {
  tries: number;
  total: number;
  regret: number;
  /** Its share of the mixtures so far, later ones weighing more. */
  played: number;
}

/** The share of a mixing seat's tries that are spread evenly. */
const CURIOSITY = 0.15;

export function makeArm(): Arm {
  return { tries: 0, total: 0, regret: 0, played: 0 };
}

export function triesOf(arms: readonly Arm[]): number {
  return arms.reduce((sum, { tries }) => sum + tries, 0);
}

/** How many more tries the most tried arm has had than the next. */
export function leadOf(arms: readonly Arm[]): number {
  let [most, next] = [0, 0];
  for (const { tries } of arms) {
    next = Math.max(next, Math.min(most, tries));
    most = Math.max(most, tries);
  }
  return most - next;
}

/** `reach` scales the bonus for being little tried. `luck`, from 0 to 1, settles ties. */
export function mostPromising(arms: readonly Arm[], reach: number, luck: number): number {
  const bits = 32 - Math.clz32(triesOf(arms));
  const first = Math.floor(luck * arms.length);
  let best = first;
  let most = -Infinity;
  for (let i = 0; i < arms.length; i++) {
    const at = (first + i) % arms.length;
    const { tries, total } = arms[at];
    if (tries === 0) return at;
    const bound = total / tries + reach * Math.sqrt(bits / tries);
    if (bound > most) [best, most] = [at, bound];
  }
  return best;
}

/** Each arm's share, in proportion to the regret at not having played it. */
export function mixtureOf(arms: readonly Arm[]): number[] {
  const whole = arms.reduce((sum, { regret }) => sum + Math.max(regret, 0), 0);
  return arms.map(({ regret }) => (whole > 0 ? Math.max(regret, 0) / whole : 1 / arms.length));
}

export function drawMixed(mixture: readonly number[], luck: number): number {
  let left = luck;
  for (let at = 1; at < mixture.length; at++) {
    left -= chanceOf(mixture, at);
    if (left < 0) return at;
  }
  return 0;
}

/** Learns from one try, before it is counted. The arms that were not tried are taken to have done as they usually do. */
export function regret(arms: readonly Arm[], mixture: readonly number[], tried: number, worth: number): void {
  const guesses = arms.map(({ tries, total }) => (tries > 0 ? total / tries : worth));
  guesses[tried] += (worth - guesses[tried]) / chanceOf(mixture, tried);
  const expected = guesses.reduce((sum, guess, at) => sum + guess * mixture[at], 0);
  const weight = triesOf(arms) + 1;
  for (let at = 0; at < arms.length; at++) {
    arms[at].regret += guesses[at] - expected;
    arms[at].played += weight * chanceOf(mixture, at);
  }
}

/** Weights for a final choice by a seat that moves alone. */
export function mostTried(arms: readonly Arm[]): number[] {
  const most = arms.reduce((most, { tries }) => Math.max(most, tries), 0);
  return arms.map(({ tries }) => Number(tries === most));
}

/** Weights for one by a seat that mixes: its average play, less the arms that it played for little but curiosity. */
export function mostPlayed(arms: readonly Arm[]): number[] {
  const floor = (1.5 * CURIOSITY * arms.reduce((sum, { played }) => sum + played, 0)) / arms.length;
  return arms.map(({ played }) => (played >= floor ? played + 1 : 0));
}

function chanceOf(mixture: readonly number[], at: number): number {
  return (1 - CURIOSITY) * mixture[at] + CURIOSITY / mixture.length;
}
