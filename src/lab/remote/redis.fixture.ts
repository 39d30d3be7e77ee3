/** The one way for tests to get Redis: the redis-server on PATH, on a loopback port of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { findProgram } from "../on-path.fixture.ts";

const server = findProgram("redis-server");

export const describeWithRedis = server.describeWith;

/** A server that ends with the test, and a client of it. */
export async function startRedis(password?: string) {
  const port = await freePort();
  const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", password ?? ""];
  const child = spawn(server.path(), settings, { stdio: "ignore" });
  const client = new Redis({ host: "127.0.0.1", port, password, retryStrategy: () => 20, maxRetriesPerRequest: null });
  client.on("error", () => {});
  onTestFinished(() => {
    client.disconnect();
    child.kill("SIGKILL");
  });
  await client.ping();
  return { url: `redis://${password ? `:${password}@` : ""}127.0.0.1:${port}`, port, client, child };
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}
