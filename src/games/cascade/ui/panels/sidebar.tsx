/** The panels beside the map, or under it on a phone. */
import { useSignal } from "@preact/signals";
import { ChevronsUpDown, Flag, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dispatch } from "../../view/dispatch.ts";
import type { Update } from "../../view/update.ts";
import { ownUnits } from "../../view/view.ts";
import { type Desk, TABS } from "../orders/desk.ts";
import { planOf } from "../orders/groups.ts";
import { isNoted } from "../orders/notes.ts";
import type { Outlook } from "../orders/outlook.ts";
import type { Chapter } from "../story/chronicle.ts";
import { digest } from "../story/digest.ts";
import type { Projector } from "../story/projector.ts";
import { capitalise } from "../words.ts";
import { CitiesPanel } from "./cities.tsx";
import { DispatchPanel } from "./dispatch.tsx";
import { FormationPanel } from "./formation.tsx";
import { GroupList } from "./groups.tsx";
import { Hint } from "./hint.tsx";
import { PostingPanel } from "./posting.tsx";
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
  const [foreseen, notes] = [desk.foreseen.value, desk.notes.value];
  const news = useMemo(
    () =>
      dispatch(
        foreseen,
        updates[updates.length - 1],
        (cause, matter) =>
          isNoted(notes, view.turn, cause, matter) || (cause === "verdict" && !!desk.draft.value.verdict),
      ),
    [foreseen, notes],
  );
  const alerts = { dispatch: news.items.length, orders: 0, cities: desk.idleCities.value.length, victory: 0 };
  const inHand = `${desk.selection.value} ${desk.group.value?.is} ${desk.group.value?.id}`;
  return (
    <div class={tall.value && !desk.question.value ? "sidebar tall" : "sidebar"}>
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
              {alerts[each] > 0 && !desk.locked.value && <span class="badge">{alerts[each]}</span>}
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
      <div key={tab === "orders" ? inHand : tab} class="sidebar-page" role="tabpanel" aria-label={capitalise(tab)}>
        {tab === "dispatch" && (
          <>
            {view.turn === 1 && hinting.value && <Hint view={view} onDismiss={() => (hinting.value = false)} />}
            {!projector.running.value && !view.outcome && !view.out.includes(view.seat) && (
              <DispatchPanel desk={desk} names={names} dispatch={news} />
            )}
            {updates.length > 1 && <LastTurn desk={desk} names={names} chapter={chapter} projector={projector} />}
          </>
        )}
        {tab === "orders" && <InHand desk={desk} outlook={outlook} />}
        {tab === "cities" && <CitiesPanel desk={desk} />}
        {tab === "victory" && (
          <>
            <VictoryPanel desk={desk} names={names} updates={updates} />
            <button type="button" class="danger" disabled={desk.locked.value} onClick={onResign}>
              <Flag size={15} /> Resign
            </button>
          </>
        )}
      </div>
    </div>
  );
}

/** The selection, or else the group that is open, or else the whole army. */
function InHand({ desk, outlook }: Pick<SidebarProps, "desk" | "outlook">): JSX.Element {
  const [view, group] = [desk.foreseen.value, desk.group.value];
  const plan = group && planOf(view, group);
  if (desk.selected.value.length > 0) return <UnitPanel desk={desk} outlook={outlook} />;
  if (plan)
    return "at" in plan ? <PostingPanel desk={desk} posting={plan} /> : <FormationPanel desk={desk} formation={plan} />;
  return (
    <>
      <GroupList desk={desk} />
      <Roster desk={desk} units={ownUnits(view)} />
    </>
  );
}

/** The report grows as the playback goes, so that it gives nothing away. */
function LastTurn({
  desk,
  names,
  chapter,
  projector,
}: Pick<SidebarProps, "desk" | "names" | "chapter" | "projector">): JSX.Element {
  const playing = projector.running.value;
  const entries = digest(chapter, names, playing ? projector.told.value : undefined);
  return (
    <>
      <div class="spread">
        <h2>Report on turn {chapter.before.turn}</h2>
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
