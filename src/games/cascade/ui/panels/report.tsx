/** A turn's digest. Each line leads to its place on the map. */
import type { JSX } from "preact";
import type { Tile } from "../../model/grid.ts";
import { type Entry, HEADINGS } from "../story/digest.ts";

export function Report({ entries, onShow }: { entries: readonly Entry[]; onShow(tile: Tile): void }): JSX.Element {
  return (
    <div class="stack-of">
      {entries.length === 0 && <p class="muted">Nothing to report.</p>}
      {HEADINGS.map((heading) => {
        const lines = entries.filter((entry) => entry.heading === heading);
        return (
          lines.length > 0 && (
            <div key={heading}>
              <h3 class="eyebrow">{heading}</h3>
              <ul class="rows report">
                {lines.map(({ tone, text, tile }, index) => (
                  <li key={index} data-tone={tone}>
                    {tile === undefined ? (
                      <p>{text}</p>
                    ) : (
                      <button type="button" class="quiet" onClick={() => onShow(tile)}>
                        {text}
                      </button>
                    )}
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </div>
  );
}
