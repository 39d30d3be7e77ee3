/** A turn's digest. Each line leads to its place on the map, and a merged line opens into its parts. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tile } from "../../model/grid.ts";
import { type Entry, HEADINGS } from "../story/entry.ts";

interface ReportProps {
  readonly entries: readonly Entry[];
  onShow(tile: Tile): void;
}

export function Report({ entries, onShow }: ReportProps): JSX.Element {
  return (
    <div class="stack-of">
      {entries.length === 0 && <p class="muted">Nothing to report.</p>}
      {HEADINGS.map((heading) => {
        const lines = entries.filter((entry) => entry.heading === heading);
        return (
          lines.length > 0 && (
            <div key={heading}>
              <h3 class="eyebrow">{heading}</h3>
              <Lines entries={lines} onShow={onShow} />
            </div>
          )
        );
      })}
    </div>
  );
}

function Lines({ entries, onShow }: ReportProps): JSX.Element {
  return (
    <ul class="rows report">
      {entries.map((entry, index) => (
        <li key={index} data-tone={entry.tone}>
          <Line entry={entry} onShow={onShow} />
        </li>
      ))}
    </ul>
  );
}

/** A merged line's parts are rendered only while it is open: a great battle has hundreds. */
function Line({ entry: { text, tile, parts }, onShow }: { entry: Entry; onShow(tile: Tile): void }): JSX.Element {
  const [open, setOpen] = useState(false);
  if (parts) {
    const toggle = (opened: boolean): void => {
      setOpen(opened);
      if (opened && tile !== undefined) onShow(tile);
    };
    return (
      <details onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
        <summary>{text}</summary>
        {open && <Lines entries={parts} onShow={onShow} />}
      </details>
    );
  }
  return tile === undefined ? (
    <p>{text}</p>
  ) : (
    <button type="button" class="quiet" onClick={() => onShow(tile)}>
      {text}
    </button>
  );
}
