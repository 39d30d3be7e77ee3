/**
 * A connection to Redis, which fails in one line and never shows a password.
 *
 * It does not reconnect. A run that loses Redis keeps its progress and ends, which is simpler to trust than one that
 * guesses which messages got through.
 */
import type { Redis } from "ioredis";
import { InputError } from "../../core/input-error.ts";
import { systemReason } from "../system-reason.ts";

const CONNECT_MILLISECONDS = 5000;
const SILENCE_MILLISECONDS = 15_000;
const DEFAULT_PORT = "6379";

export interface Link {
  /** The host and port, fit to be shown. */
  readonly place: string;
  readonly redis: Redis;
  readonly bull: typeof import("bullmq");
  /** What to tell a person when a command has failed. */
  lost(error: unknown): string;
}

export async function connect(url: string): Promise<Link> {
  const { place, options } = parseRedisUrl(url);
  const [bull, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch(notInstalled);
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    retryStrategy: null,
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_MILLISECONDS,
    commandTimeout: SILENCE_MILLISECONDS,
    disconnectTimeout: 100,
  });
  let first: unknown;
  redis.on("error", (error) => {
    first ??= error;
  });
  const reason = (error: unknown): string => {
    const cause = first ?? error;
    const text = systemReason(cause instanceof AggregateError ? cause.errors[0] : cause);
    // A server that does not know a command repeats its arguments.
    return text.replace(/,? with args beginning.*/s, "");
  };
  try {
    await within(CONNECT_MILLISECONDS, redis.connect());
    if (first) throw first;
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new InputError(`cannot reach Redis at ${place}: ${reason(error)}`);
  }
  return { place, redis, bull, lost: (error) => `lost Redis at ${place}: ${reason(error)}` };
}

function parseRedisUrl(text: string): { place: string; options: object } {
  try {
    const { protocol, hostname, port, pathname, username, password, search, hash } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname) || search || hash) throw new Error();
    const host = hostname.replace(/^\[|\]$/g, "");
    const options = {
      host,
      port: Number(port || DEFAULT_PORT),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username),
      password: decodeURIComponent(password),
      tls: protocol === "rediss:" ? {} : undefined,
    };
    return { place: `${hostname}:${options.port}`, options };
  } catch {
    throw new InputError(
      "--redis takes a URL of the form redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS",
    );
  }
}

function within(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("it does not answer")), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function notInstalled(error: NodeJS.ErrnoException): never {
  if (!error.code?.endsWith("MODULE_NOT_FOUND")) throw error;
  throw new InputError("--redis needs two optional packages beside fairfoe: npm install bullmq@6 ioredis@6");
}
