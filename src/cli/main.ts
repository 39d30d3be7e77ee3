#!/usr/bin/env node
/** The `fairfoe` command's entry: runs the program, and turns however it ends into an exit status. */
import { CommanderError } from "commander";
import { InputError } from "../core/input-error.ts";
import { say } from "./output.ts";
import { makeProgram } from "./program.ts";

const BAD_INPUT = 2;
const INTERRUPTED = 130;

function statusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (!(error instanceof InputError || (error instanceof Error && error.name === "Interruption"))) throw error;
  say(error.message);
  return error instanceof InputError ? BAD_INPUT : INTERRUPTED;
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await makeProgram().parseAsync();
} catch (error) {
  process.exitCode = statusOf(error);
}
