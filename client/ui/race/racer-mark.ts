// Each seat's colour and mark, which are the same on the track, the boards, the charts and the results.
import { html, svg, type TemplateResult } from 'lit';
import './racer-mark.css';

const COLOURS = 7;

/** Outlines around the origin, about 20 units across. */
const SHAPES = [
  'M0-9A9 9 0 0 0 0 9A9 9 0 0 0 0-9Z',
  'M-8-8H8V8H-8Z',
  'M0-11L10.5 7.5H-10.5Z',
  'M0-11L10 0L0 11L-10 0Z',
  'M0-11L3.6-4.5L10.8-3L5.8 2.4L6.7 9.7L0 6.6L-6.7 9.7L-5.8 2.4L-10.8-3L-3.6-4.5Z',
  'M0 11L10.5-7.5H-10.5Z',
  'M-4-10H4V-4H10V4H4V10H-4V4H-10V-4H-4Z',
  'M0 10L-8.5 1A5.2 5.2 0 0 1 0-6A5.2 5.2 0 0 1 8.5 1Z',
  'M-9-9H3L11 0L3 9H-9L-5 0Z',
  'M-9-9H9L4 0L9 9H-9L-4 0Z',
];

/** Each shape comes in each of these, so that no two of 40 seats differ by colour alone. */
const FILLS = ['solid', 'hollow', 'pierced', 'dotted'];

/** A CSS colour that can be read as text in both themes. None is red, which marks wrong turns. */
export function racerColour(seat: number): string {
  return `var(--racer-${seat % COLOURS})`;
}

/** The mark for the inside of an `<svg>`: 24 units across, around the origin. */
export function racerShape(seat: number): TemplateResult {
  const fill = FILLS[Math.floor(seat / SHAPES.length) % FILLS.length]!;
  return svg`<g class="racer-shape ${fill}" .style=${`color:${racerColour(seat)}`}>
    <path d=${SHAPES[seat % SHAPES.length]!} /><circle r="3" />
  </g>`;
}

/** The mark, as tall as the text around it. It goes beside a name, so a screen reader skips it. */
export function racerMark(seat: number): TemplateResult {
  return html`<svg class="racer-mark" viewBox="-12 -12 24 24" aria-hidden="true">${racerShape(seat)}</svg>`;
}
