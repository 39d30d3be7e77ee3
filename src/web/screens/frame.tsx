/** What the app's own pages share: the masthead, the title, and the looks of waiting and of failure. */
import { Archive } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { href, route } from "../route.ts";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Fairfoe` : "Fairfoe";
  }, [title]);
}

/** A page takes the focus as it opens, as one reached by a link would. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="app-page">
      <header class="app-masthead">
        <a class="app-wordmark" href={href({ to: "home" })}>
          <Emblem size={30} /> Fairfoe
        </a>
        <a class="button quiet" href={href({ to: "saves" })} aria-current={route.value.to === "saves" && "page"}>
          <Archive size={16} /> Saved games
        </a>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

export function Waiting({ children }: { children: string }): JSX.Element {
  return (
    <div class="app-waiting" role="status">
      <Emblem size={56} />
      {children}
    </div>
  );
}

interface HaltProps {
  readonly title: string;
  readonly reason: string;
  readonly children?: ComponentChildren;
}

export function Halt({ title, reason, children }: HaltProps): JSX.Element {
  return (
    <Page title={title}>
      <section class="panel app-halt">
        <h1>{title}</h1>
        <p role="alert">{reason}</p>
        <div class="app-actions">
          {children}
          <a class="button" href={href({ to: "home" })}>
            Home
          </a>
        </div>
      </section>
    </Page>
  );
}

function Emblem({ size }: { size: number }): JSX.Element {
  return <img src="favicon.svg" alt="" width={size} height={size} />;
}
