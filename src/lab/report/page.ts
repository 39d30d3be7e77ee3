/** The frame of a report and its plain parts. Everything passes through a template that escapes, so names stay text. */
import { html, raw } from "hono/html";
import { MARK } from "./file.ts";
import { STYLE } from "./style.ts";

export type Markup = ReturnType<typeof html>;
/** Nothing is shown for `false` and `undefined`. */
export type Content = Markup | string | false | undefined | readonly Content[];
export type Tone = "good" | "bad" | "warn" | "plain";

export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly note?: string;
}

export interface Page {
  readonly command: string;
  readonly game: string;
  readonly title: string;
  /** What came of it, in a sentence. */
  readonly lead: Content;
  readonly tiles: readonly (Tile | false | undefined)[];
  readonly sections: Content;
  readonly footer?: Content;
}

/** A table with more columns than this is stacked on a phone. */
const PHONE_COLUMNS = 3;

export function pageText({ command, game, title, lead, tiles, sections, footer }: Page): string {
  const tile = ({ label, value, note }: Tile): Markup =>
    html`<li><span>${label}</span><b>${value}</b><small>${note}</small></li>`;
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${raw(MARK)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title} · ${game} ${command}</title>
<style>${raw(STYLE)}</style>
</head>
<body><main>
<header><p class="kicker">Fairfoe · ${command} · ${game}</p><h1>${title}</h1><p class="lead">${lead}</p></header>
<ul class="tiles">${tiles.map((each) => each && tile(each))}</ul>
${sections}
<footer>${footer}</footer>
</main></body>
</html>
`);
}

/** `about` says how to read it. */
export function section(title: string, about: Content, ...body: Content[]): Markup {
  return html`<section><h2>${title}</h2><p class="note">${about}</p>${body}</section>\n`;
}

export function subheading(title: Content): Markup {
  return html`<h3>${title}</h3>`;
}

export function note(text: Content): Markup {
  return html`<p class="note">${text}</p>`;
}

export function badge(text: string, tone: Tone): Markup {
  return html`<span class="badge ${tone}">${text}</span> `;
}

export function link(text: string, href: string): Markup {
  return html`<a href="${href}" download>${text}</a>`;
}

/** With quieter lines below it. */
export function detailed(main: Content, ...details: Content[]): Markup {
  return html`${main}${details.map((detail) => detail && html`<small>${detail}</small>`)}`;
}

/** The first cell heads its row. `prose` lists the columns that hold sentences and not figures. */
export function table(
  heading: readonly string[],
  rows: readonly (readonly Content[])[],
  prose: number[] = [],
): Content {
  const kind = (at: number): string => (prose.includes(at) ? "words" : "");
  const cell = (content: Content, at: number): Markup =>
    at === 0
      ? html`<th scope="row">${content}</th>`
      : html`<td class="${kind(at)}" data-label="${heading[at]}">${content}</td>`;
  return (
    rows.length > 0 &&
    html`<div class="scroll"><table class="${heading.length > PHONE_COLUMNS || prose.length > 0 ? "stack" : ""}">
<thead><tr>${heading.map((text, at) => html`<th scope="col" class="${kind(at)}">${text}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody></table></div>`
  );
}
