/** The panels beside the map, or under it on a phone. */
import { useSignal } from "@preact/signals";
import { ChevronsUpDown, Flag, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { Update } from "../../view/update.ts";
import { ownUnits } from "../../view/view.ts";
import { type Desk, TABS } from "../orders/desk.ts";
import type { Outlook } from "../orders/outlook.ts";
import type { Chapter } from "../story/chronicle.ts";
import { digest } from "../story/digest.ts";
import type { Projector } from "../story/projector.ts";
import { capitalise } from "../words.ts";
import { CitiesPanel } from "./cities.tsx";
import { Hint } from "./hint.tsx";
import { Report } from "./report.tsx";
import { Roster } from "./roster.tsx";
import { UnitPanel } from "./units.tsx";
import { VictoryPanel } from "./victory.tsx";

interface SidebarProps {
  readonly desk: Desk;
  readonly outlook: Outlook;
  readonly updates: readonly Update[];
  readonly names: readonly string[];
  readonly chapter: Chapter;
  readonly projector: Projector;
  onResign(): void;
}

export function Sidebar({ desk, outlook, updates, names, chapter, projector, onResign }: SidebarProps): JSX.Element {
  const [view, tab] = [desk.view.value, desk.tab.value];
  const hinting = useSignal(true);
  const tall = useSignal(false);
  const alerts = { orders: desk.idleUnits.value.length, cities: desk.idleCities.value.length, victory: 0, report: 0 };
  return (
    <div class={tall.value ? "sidebar tall" : "sidebar"}>
      <div class="tabs">
        <div role="tablist" aria-label="Panels">
          {TABS.map((each) => (
            <button
              key={each}
              type="button"
              role="tab"
              aria-selected={each === tab}
              onClick={() => (desk.tab.value = each)}
            >
              {capitalise(each)}
              {alerts[each] > 0 && !desk.locked.value && (
                <span class="badge" title={`${alerts[each]} idle`}>
                  {alerts[each]}
                </span>
              )}
            </button>
          ))}
        </div>
        <button
          type="button"
          class="quiet narrow-only"
          aria-label="Enlarge the panel"
          aria-expanded={tall.value}
          onClick={() => (tall.value = !tall.value)}
        >
          <ChevronsUpDown size={16} />
        </button>
      </div>
      <div key={tab} class="sidebar-page" role="tabpanel" aria-label={capitalise(tab)}>
        {tab === "orders" && desk.selected.value.length > 0 && <UnitPanel desk={desk} outlook={outlook} />}
        {tab === "orders" && desk.selected.value.length === 0 && (
          <>
            {view.turn === 1 && hinting.value && <Hint view={view} onDismiss={() => (hinting.value = false)} />}
            <Roster desk={desk} units={ownUnits(view)} />
          </>
        )}
        {tab === "cities" && <CitiesPanel desk={desk} />}
        {tab === "victory" && (
          <>
            <VictoryPanel desk={desk} names={names} updates={updates} />
            <button type="button" class="danger" disabled={desk.locked.value} onClick={onResign}>
              <Flag size={15} /> Resign
            </button>
          </>
        )}
        {tab === "report" && <LastTurn desk={desk} names={names} chapter={chapter} projector={projector} />}
      </div>
    </div>
  );
}

/** The report grows as the playback goes, so that it gives nothing away. */
function LastTurn({
  desk,
  names,
  chapter,
  projector,
}: Pick<SidebarProps, "desk" | "names" | "chapter" | "projector">): JSX.Element {
  if (chapter.after.turn === 1) return <p class="muted">Each turn's report appears here once it is played.</p>;
  const playing = projector.running.value;
  const entries = digest(chapter, names, playing ? projector.told.value : undefined);
  return (
    <>
      <div class="spread">
        <h2>Turn {chapter.before.turn}</h2>
        <button type="button" disabled={playing} onClick={() => projector.play(chapter, desk.camera)}>
          <RotateCcw size={14} /> Watch again
        </button>
      </div>
      {playing && entries.length === 0 ? (
        <p class="muted">The Cascade is playing out…</p>
      ) : (
        <Report entries={entries} onShow={(tile) => desk.show(tile)} />
      )}
    </>
  );
}
