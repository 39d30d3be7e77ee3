/** The check that a finished game was fair, with what a sceptic needs to repeat it. */
import { Hourglass, ShieldAlert, ShieldCheck } from "lucide-preact";
import type { JSX } from "preact";
import type { Secrets } from "../../core/secrets.ts";
import type { Sitting } from "../sitting.ts";
import type { Proof } from "../workers/host.ts";
import { type Loading, useLoading } from "./loading.ts";

export function ProofPanel({ sitting, secrets }: { sitting: Sitting; secrets: Secrets }): JSX.Element {
  const { Icon, tone, title, text } = finding(useLoading(() => sitting.verify(), sitting));
  return (
    <section class="app-section" aria-label="Fair play">
      <h2>Fair play</h2>
      <div class="panel end-proof">
        <Icon class={tone} size={30} />
        <div>
          <div role="status">
            <h3 class={tone}>{title}</h3>
            <p>{text}</p>
          </div>
          <p class="muted">
            The salts from which every die and every choice by an agent were drawn:
            <code class="app-hash">{JSON.stringify([secrets.dice, ...secrets.seats])}</code>
          </p>
          <p class="muted">
            The SHA-256 of that text, published before turn 1:
            <code class="app-hash">{sitting.welcome.commitment}</code>
          </p>
          <p class="muted">
            <code>fairfoe replay</code> repeats the whole check on an exported record.
          </p>
        </div>
      </div>
    </section>
  );
}

interface Finding {
  readonly Icon: typeof ShieldCheck;
  readonly tone: string;
  readonly title: string;
  readonly text: string;
}

function finding({ value: proof, failure }: Loading<Proof>): Finding {
  if (failure) return { Icon: ShieldAlert, tone: "warn", title: "Not checked", text: failure };
  if (!proof) return { Icon: Hourglass, tone: "muted", title: "Checking…", text: "Playing the whole game again." };
  const salts = `The dice ${proof.saltsHeld ? "match" : "do not match"} the hash that sealed them before turn 1.`;
  if (!proof.verified) {
    return {
      Icon: ShieldAlert,
      tone: "bad",
      title: "Not verified",
      text: `${salts} The game fails its check: ${proof.reason}.`,
    };
  }
  const text = `${salts} Played again from those dice and everyone's orders, every turn comes out the same.`;
  return { Icon: ShieldCheck, tone: "good", title: "Verified", text };
}
