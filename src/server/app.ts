/** Serves the built app to this computer alone. The game itself runs in the browser. */
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { InputError } from "../core/input-error.ts";
import { systemReason } from "../lab/system-reason.ts";

const LOOPBACK = "127.0.0.1";

/** Starts serving a folder, and returns its address. Port 0 takes any free port. */
export async function serveApp(root: string, port: number): Promise<string> {
  const app = new Hono();
  app.use(async (context, next) => {
    // The port outlives any one version of the app, so the browser must always ask.
    context.header("Cache-Control", "no-cache");
    context.header("X-Content-Type-Options", "nosniff");
    await next();
  });
  app.get("*", serveStatic({ root }));
  const server = serve({ fetch: app.fetch, port, hostname: LOOPBACK });
  try {
    await once(server, "listening");
  } catch (cause) {
    throw new InputError(`cannot listen on port ${port}: ${systemReason(cause)}; choose another with --port`, {
      cause,
    });
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
