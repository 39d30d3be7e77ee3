/** A reader's place in the minds of a replay: whose is open, what is drawn of it, and which plan is in hand. */
import { useMemo, useState } from "preact/hooks";
import type { Seat } from "../../../../core/game.ts";
import type { Mind, ReplayProps } from "../../../../ui/game-ui.ts";
import type { Shortcut } from "../../../../ui/shortcuts.tsx";
import type { Weighed } from "../../ai/planner/plans/plan.ts";
import type { Update } from "../../view/update.ts";
import type { Thinking } from "../map/thinking.ts";
import { turnsBefore } from "../story/summary.ts";
import { everyPlan, SHEETS, type Sheet, thinkingOf } from "./pencil.ts";
import type { Hand } from "./plans.tsx";
import { type Study, studyOf } from "./study.ts";

export interface Reading extends Hand {
  /** The turn that was being ordered. */
  readonly turn: number;
  readonly mind: Mind | undefined;
  readonly study: Study | undefined;
  /** Nothing unless the map stands as it did when the mind was made up. */
  readonly thinking: Thinking | undefined;
  /** The seats whose minds can be opened in this view. */
  readonly others: readonly Seat[];
  read(seat: Seat): void;
  readonly sheets: readonly Sheet[];
  toggle(sheet: Sheet): void;
  readonly shortcuts: readonly Shortcut[];
}

/** At rest the map shows the orders that come next, and during playback those that are being carried out. */
export function useReading({ streams, minds = [], turn, seat }: ReplayProps<Update>, moving: boolean): Reading {
  const [wanted, read] = useState<Seat>();
  const [sheets, setSheets] = useState<readonly Sheet[]>(["belief", "plans"]);
  const [lastPicked, setPicked] = useState<Weighed>();
  const [lastPointed, point] = useState<Weighed>();
  const ordered = Math.min(moving ? turn : turn + 1, minds.length - 1);
  const all = minds[ordered] ?? [];
  const own = all.filter((each) => each.seat === seat);
  const offered = own.length > 0 ? own : all;
  const richest = useMemo(() => minds.flat().find(({ trace }) => trace?.detail)?.seat, [minds]);
  const mind = offered.find((each) => each.seat === (wanted ?? richest)) ?? offered.at(0);
  const study = useMemo(() => mind && studyOf(mind, streams, ordered - 1), [mind, streams]);
  const plans = study ? everyPlan(study) : [];
  const [picked, pointed] = [lastPicked, lastPointed].map((held) => plans.find((plan) => plan === held));
  const current = ordered === turn + 1;
  const thinking = useMemo(
    () => (study && current ? thinkingOf(study, sheets, pointed ?? picked) : undefined),
    [study, current, sheets, pointed ?? picked],
  );

  const pick = (plan: Weighed | undefined): void => {
    setPicked(plan);
    point(undefined);
  };
  const toggle = (sheet: Sheet): void =>
    setSheets(sheets.includes(sheet) ? sheets.filter((other) => other !== sheet) : [...sheets, sheet]);
  const step = (key: string): void => {
    const at = picked ? plans.indexOf(picked) : -1;
    pick(plans.at(key === "↓" ? (at + 1) % plans.length : Math.max(at, 0) - 1));
  };
  const shortcuts: Shortcut[] = [
    { keys: ["↑", "↓"], does: "Go through the plans", run: step },
    { keys: ["Escape"], does: "Put the plan down", run: () => pick(undefined) },
    ...SHEETS.map((sheet) => ({
      keys: [sheet[0].toUpperCase()],
      does: `Show or hide its ${sheet}`,
      run: () => toggle(sheet),
    })),
  ];
  const opening = streams.find((stream) => stream)?.[0];
  return {
    turn: (opening ? turnsBefore(opening) : 0) + ordered,
    mind,
    study,
    thinking,
    others: offered.map((each) => each.seat),
    read,
    sheets,
    toggle,
    picked,
    pick,
    point,
    shortcuts: study ? shortcuts : [],
  };
}
