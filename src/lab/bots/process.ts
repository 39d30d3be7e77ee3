/**
 * One running copy of a bot's command, as lines in and lines out.
 *
 * A thread can be ended, and a process killed, with no chance to tidy up. So every bot has a process group of its
 * own, with a shell in it that waits on a pipe from this thread: however that pipe closes, the whole group goes.
 */
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { MAX_ORDERS_LENGTH } from "../../core/match.ts";
import { Hang } from "../../core/player.ts";

/** The longest orders, and room for what an answer wraps them in. */
const MAX_LINE_LENGTH = MAX_ORDERS_LENGTH + 1000;
/** Time is counted in looks, so that a thread that was busy or suspended finds no hang when it comes back. */
const LOOK_MILLISECONDS = 50;
/** The pause lets a bot that has seen the end of its input finish by itself. */
const LEASH = `(read _ <&3; sleep 0.2; kill -s KILL 0) >/dev/null 2>&1 &
exec /bin/sh -c "$FAIRFOE_BOT" 3<&-`;

export class BotProcess {
  /** Its exit status, once it has ended by itself and all that it printed has been read. */
  status: number | undefined;
  private readonly child: ChildProcess;
  private unread = "";
  private ending: string | undefined;
  private wake = (): void => {};

  constructor(command: string, onStderr: (text: string) => void) {
    const child = spawn("/bin/sh", ["-c", LEASH], {
      detached: true,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      env: { ...process.env, FAIRFOE_BOT: command },
    });
    this.child = child;
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.hear(text));
    child.stderr.setEncoding("utf8").on("data", onStderr);
    child.on("error", ({ message }) => this.end(`it could not be started: ${message}`));
    child.on("exit", () => this.kill());
    child.on("close", (status, signal) => {
      this.status = status ?? undefined;
      this.end(signal ? `it was ended by ${signal}` : `it exited with status ${status}`);
    });
    child.unref();
    // Writing to a bot that has gone fails, and its exit says why.
    for (const pipe of child.stdio) (pipe as Socket).unref().on("error", () => {});
  }

  write(lines: string): void {
    this.child.stdin?.write(lines);
  }

  closeInput(): void {
    this.child.stdin?.end();
  }

  /** The next line that is not blank. Throws a Hang if none comes in time, and an Error if none ever can. */
  async readLine(seconds: number): Promise<string> {
    let looks = (seconds * 1000) / LOOK_MILLISECONDS;
    const clock = setInterval(() => --looks <= 0 && this.wake(), LOOK_MILLISECONDS);
    try {
      for (;;) {
        this.unread = this.unread.trimStart();
        const end = this.unread.indexOf("\n");
        if (end >= 0 && end <= MAX_LINE_LENGTH) return this.take(end);
        if (this.ending) throw new Error(this.ending);
        if (looks <= 0) throw new Hang("it gave no answer in time; it must end each answer's line and flush it");
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    } finally {
      clearInterval(clock);
    }
  }

  /** Ends it at once, with everything that it started. */
  kill(): void {
    const { pid, stdio } = this.child;
    if (pid === undefined || stdio[3]?.destroyed) return;
    stdio[3]?.destroy();
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The group has gone already.
    }
  }

  private hear(text: string): void {
    if (this.ending) return;
    this.unread += text;
    if (this.unread.length > MAX_LINE_LENGTH) {
      this.end(`it printed more than ${MAX_LINE_LENGTH} characters at once`);
      this.kill();
    } else if (text.includes("\n")) this.wake();
  }

  private take(end: number): string {
    const line = this.unread.slice(0, end).trimEnd();
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  private end(reason: string): void {
    this.ending ??= reason;
    this.wake();
  }
}
