/** The lines that pass between the lab and a bot. */
import type { AgentStart } from "../../core/agent.ts";

const PROTOCOL = 1;
const QUOTED_LENGTH = 60;

export function startLine(game: string, { seat, salt }: AgentStart): string {
  return `${JSON.stringify({ type: "start", protocol: PROTOCOL, game, seat, salt })}\n`;
}

export function updateLine(update: unknown): string {
  return `${JSON.stringify({ type: "update", update })}\n`;
}

export function decideLine(id: number): string {
  return `${JSON.stringify({ type: "decide", id })}\n`;
}

/** The orders in the answer to question `id`, or nothing for a pass. Throws for any other line. */
export function parseAnswer(line: string, id: number): unknown {
  let answer: { id?: unknown; orders?: unknown };
  try {
    answer = Object(JSON.parse(line));
  } catch {
    throw rubbish(line, "is not JSON; standard output is for answers alone");
  }
  if (!("orders" in answer && "id" in answer)) throw rubbish(line, 'is not of the form {"id": …, "orders": …}');
  if (answer.id !== id) throw new Error("its answer does not have the id of the latest question");
  return answer.orders ?? undefined;
}

function rubbish(line: string, fault: string): Error {
  const quoted = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;
  return new Error(`it printed ‘${quoted}’, which ${fault}`);
}
