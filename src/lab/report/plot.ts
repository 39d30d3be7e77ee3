/** Draws a plot to SVG text. With no script to redraw it, a figure holds one for a desk and one for a phone. */
import { type PlotOptions, plot } from "@observablehq/plot";
import { html, raw } from "hono/html";
import { parseHTML } from "linkedom";
import type { Markup, Tone } from "./page.ts";

const WIDTHS = { wide: 790, narrow: 336 };
/** A generous guess at a letter's width, since there is no browser to measure with. */
const LETTER_PIXELS = 7;

export const COLOURS: Record<Tone, string> = {
  good: "var(--good)",
  bad: "var(--bad)",
  warn: "var(--warn)",
  plain: "var(--mark)",
};

/** `label` describes it for those who cannot see it. */
export function figureOf(label: string, draw: (width: number) => PlotOptions): Markup {
  const versions = Object.entries(WIDTHS).map(
    ([name, width]) => html`<div class="${name}">${svgOf(label, { width, ...draw(width) })}</div>`,
  );
  return html`<figure>${versions}</figure>`;
}

export function svgOf(label: string, options: PlotOptions): Markup {
  const { document } = parseHTML("<html></html>");
  const svg = plot({ document, ...options });
  svg.querySelector("style")?.remove();
  return html`<span role="img" aria-label="${label}">${raw(svg.outerHTML)}</span>`;
}

/** The margin for names down the side of a plot, and those names cut to fit it. */
export function sideNames(names: readonly string[], width: number): { margin: number; at(index: number): string } {
  const letters = Math.min(Math.max(...names.map((name) => name.length)), Math.floor((width * 0.3) / LETTER_PIXELS));
  const cut = (name: string): string => {
    const all = [...name];
    const tail = Math.floor(letters / 2);
    return all.length > letters ? `${all.slice(0, letters - tail - 1).join("")}…${all.slice(-tail).join("")}` : name;
  };
  return { margin: letters * LETTER_PIXELS + 12, at: (index) => cut(names[index]) };
}
