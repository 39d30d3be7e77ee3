/** A Worker that plays Tricks. */
import { parentPort } from "node:worker_threads";
import { genericAgent } from "./agent.ts";
import { tricks } from "./games.fixture.ts";
import { serveAgent } from "./worker.ts";

serveAgent(genericAgent(tricks.game), parentPort);
