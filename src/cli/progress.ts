/** Progress and time left on standard error: a bar in a terminal, and now and then a line in a log. */
import bars, { type SingleBar } from "cli-progress";
import { count, say } from "./output.ts";

/** A run that ends sooner than this shows nothing. */
const QUIET_MILLISECONDS = 1000;
const LOG_MILLISECONDS = 10_000;

export class Progress {
  private start: { time: number; share: number; moving: boolean } | undefined;
  private bar: SingleBar | undefined;
  private logged = -Infinity;

  update(games: number, share: number): void {
    const time = performance.now();
    if (!this.start && games > 0) say(`carrying on after ${count(games, "game")}`);
    // The rate is taken from the first games to end, since threads and workers may have been long in starting.
    if (!this.start || (!this.start.moving && share > this.start.share))
      this.start = { time, share, moving: !!this.start };
    const elapsed = time - this.start.time;
    if (elapsed < QUIET_MILLISECONDS || share <= this.start.share || share === 1) return;
    const seconds = Math.ceil(((elapsed / 1000) * (1 - share)) / (share - this.start.share));
    const text = `${Math.floor(share * 100)}%, ${count(games, "game")}, ${bars.Format.TimeFormat(seconds, { autopaddingChar: "" }, 1)} left`;
    if (process.stderr.isTTY) this.draw(share, text);
    else if (time - this.logged >= LOG_MILLISECONDS) {
      this.logged = time;
      say(text);
    }
  }

  /** Takes the bar off the screen. The next update brings it back. */
  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
  }

  private draw(share: number, text: string): void {
    if (!this.bar) {
      const options = { format: "{bar} {text}", barsize: 30, clearOnComplete: true, linewrap: true };
      this.bar = new bars.SingleBar(options, bars.Presets.shades_classic);
      this.bar.start(1, share, { text });
    }
    this.bar.update(share, { text });
  }
}
