/** A turn's digest. Each line leads to its place on the map, and a merged line opens into its parts. */
import type { JSX } from "preact";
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
      {entries.map(({ tone, text, tile, parts }, index) => (
        <li key={index} data-tone={tone}>
          {parts ? (
            <details>
              <summary>{text}</summary>
              <Lines entries={parts} onShow={onShow} />
            </details>
          ) : tile === undefined ? (
            <p>{text}</p>
          ) : (
            <button type="button" class="quiet" onClick={() => onShow(tile)}>
              {text}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
