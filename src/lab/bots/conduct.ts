/** What one thread has seen of a bot over a whole run, so that a broken one cannot make the run endless. */
import { Hang } from "../../core/player.ts";
import { patienceAfterHang } from "../threads/patience.ts";

/** A bot that has never answered is given up after this many failures, or this many hangs. */
const MAX_FAILURES = 20;
const MAX_HANGS = 2;
const MAX_RELAYED_LENGTH = 4000;

export class Conduct {
  /** Once the bot has been given up, the failure that stands for all its later answers. */
  hopeless: unknown;
  /** In seconds; none before its first answer. */
  private slowest: number | undefined;
  private failures = 0;
  private hangs = 0;
  private relayed = 0;

  /** Seconds to wait for its next answer. */
  patience(timeout: number): number {
    return this.hangs > 0 && this.slowest !== undefined ? patienceAfterHang(timeout, this.slowest) : timeout;
  }

  answered(seconds: number): void {
    this.slowest = Math.max(this.slowest ?? 0, seconds);
  }

  failed(error: unknown): void {
    this.failures++;
    if (error instanceof Hang) this.hangs++;
    if (this.slowest === undefined && (this.failures >= MAX_FAILURES || this.hangs >= MAX_HANGS)) this.hopeless = error;
  }

  /** Passes on the start of what it writes to standard error, without the means to steer a terminal. */
  relay(text: string): void {
    const room = MAX_RELAYED_LENGTH - this.relayed;
    if (room < 0) return;
    this.relayed += text.length;
    const more = text.length > room ? "\n(no more of this bot's standard error is shown; 2>>FILE keeps it all)\n" : "";
    process.stderr.write(text.slice(0, room).replace(/[^\P{Cc}\n\t]/gu, "") + more);
  }
}
