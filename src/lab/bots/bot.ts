/**
 * A program in any language, as a kind of agent.
 *
 * Each seat number has one process on each thread, kept from game to game. So start-up is paid once, and no process
 * sees a map from two seats when a seed is rotated. Any failure ends the process; a new one is told the game from
 * its start, so nothing that the old one was about to print can be taken for an answer.
 */
import type { Agent, AgentStart, AnyAgentKind } from "../../core/agent.ts";
import { Hang } from "../../core/player.ts";
import { TIMEOUT_SECONDS } from "../threads/patience.ts";
import { BOT_PREFIX, checkCommand, versionOf } from "./command.ts";
import { Conduct } from "./conduct.ts";
import { BotProcess } from "./process.ts";
import { decideLine, parseAnswer, startLine, updateLine } from "./protocol.ts";

/** A bot is not asked again in a game after this many failures in a row, or this many hangs in all. */
const STRIKES = 2;

/** The process for one seat number, and the game that it is being told. */
interface Chair {
  process?: BotProcess;
  agent?: BotAgent;
  /** Questions put to this process. */
  asked: number;
  /** Settles when the latest question has been answered. */
  busy?: Promise<unknown>;
}

interface Bot {
  readonly game: string;
  readonly command: string;
  readonly conduct: Conduct;
  readonly chairs: Chair[];
}

const loaded = new Map<string, Promise<AnyAgentKind>>();

/** `agent` is `exec:COMMAND`. Throws an InputError if the command cannot be started. */
export function loadBot(game: string, agent: string): Promise<AnyAgentKind> {
  const key = `${game} ${agent}`;
  const kind = loaded.get(key) ?? makeBot(game, agent.slice(BOT_PREFIX.length));
  loaded.set(key, kind);
  return kind;
}

async function makeBot(game: string, command: string): Promise<AnyAgentKind> {
  const version = versionOf(command);
  await checkCommand(command);
  const bot = { game, command, conduct: new Conduct(), chairs: [] };
  return { name: BOT_PREFIX + command, version, create: (start) => new BotAgent(bot, start) };
}

/** One seat of one game. It keeps its own time, since it can end a bot without ending the thread. */
export class BotAgent implements Agent<unknown, unknown> {
  /** Seconds that an answer may take. */
  timeout = TIMEOUT_SECONDS;
  private readonly bot: Bot;
  private readonly chair: Chair;
  private readonly lines: string[];
  private told = 0;
  /** Whether it has yet to be asked. */
  private fresh = true;
  private hangs = 0;
  private failures = 0;
  private out: unknown;

  constructor(bot: Bot, start: AgentStart) {
    bot.chairs[start.seat] ??= { asked: 0 };
    this.bot = bot;
    this.chair = bot.chairs[start.seat];
    this.lines = [startLine(bot.game, start)];
  }

  observe(update: unknown): void {
    this.lines.push(updateLine(update));
    if (this.chair.process && !this.chair.busy) this.chair.process.write(this.untold());
  }

  decide(): Promise<unknown> {
    const { chair } = this;
    const out = this.out ?? this.bot.conduct.hopeless;
    if (out) throw out;
    if (chair.busy) return chair.busy.then(() => this.decide());
    const free = (): void => {
      chair.busy = undefined;
    };
    const answer = this.answer();
    chair.busy = answer.then(free, free);
    return answer;
  }

  /** A bot's memory is its own: a resumed one reads its updates again. */
  save(): undefined {}

  private async answer(): Promise<unknown> {
    const inherited = this.chair.process && this.fresh;
    this.fresh = false;
    try {
      // What a process did wrong as an earlier game ended must not decide this one.
      const orders = await this.ask().catch((error) => {
        if (inherited && !(error instanceof Hang)) return this.ask();
        throw error;
      });
      this.failures = 0;
      return orders;
    } catch (error) {
      this.bot.conduct.failed(error);
      if (error instanceof Hang) this.hangs++;
      if (++this.failures >= STRIKES || this.hangs >= STRIKES) this.out = error;
      throw error;
    }
  }

  private async ask(): Promise<unknown> {
    const { chair } = this;
    const { command, conduct } = this.bot;
    const asked = performance.now();
    const id = ++chair.asked;
    chair.process ??= new BotProcess(command, (text) => conduct.relay(text));
    chair.process.write(this.untold() + decideLine(id));
    try {
      const orders = parseAnswer(await chair.process.readLine(conduct.patience(this.timeout)), id);
      conduct.answered((performance.now() - asked) / 1000);
      return orders;
    } catch (error) {
      chair.process.kill();
      Object.assign(chair, { process: undefined, agent: undefined, asked: 0 });
      throw error;
    }
  }

  /** The lines that the process has not had: all of them, if it is new or was last told another game. */
  private untold(): string {
    const from = this.chair.agent === this ? this.told : 0;
    this.chair.agent = this;
    this.told = this.lines.length;
    return this.lines.slice(from).join("");
  }
}
