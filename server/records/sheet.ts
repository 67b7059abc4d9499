import { stringify, type Options } from 'csv-stringify/sync';
import type { Caller } from '../caller.js';

/** It is sent as it is written, so that a long one takes no more memory than a short one. */
export interface TextFile {
  /** With a name, a browser saves it. */
  name?: string;
  text: AsyncIterable<string> | string[];
}

export type Cell = string | number | null;

export const seconds = (timeMs: number | null): Cell => (timeMs === null ? null : timeMs / 1000);
export const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');
export const instant = (atMs: number): string => new Date(atMs).toISOString();

/** How one caller's CSV is written. */
export interface Sheet {
  heading: (columns: string) => string;
  row: (name: string | null, ...cells: Cell[]) => string;
  /** The home page's address, for links. */
  site: string;
}

/** A locale that is unknown, or is no locale at all, writes numbers as English does. */
function numberFormatOf(locale: string): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat([locale, 'en'], { numberingSystem: 'latn' });
  } catch {
    return new Intl.NumberFormat('en');
  }
}

/** Spreadsheets split at commas where numbers are written 12,345.6, and elsewhere at semicolons. */
function dialectOf(locale: string): Options {
  const parts = numberFormatOf(locale).formatToParts(12_345.6);
  const signOf = (wanted: string): string => parts.find(({ type }) => type === wanted)?.value ?? ',';
  const decimalSign = signOf('decimal');
  return {
    delimiter: decimalSign === '.' && signOf('group') === ',' ? ',' : ';',
    record_delimiter: 'windows',
    cast: { number: (value) => String(value).replace('.', decimalSign) },
  };
}

/** A CSV for the spreadsheets of `locale`. */
export function sheetFor({ site }: Caller, { locale }: { locale: string }): Sheet {
  const dialect = dialectOf(locale);
  const quoting = { ...dialect, quoted_string: true };
  return {
    // The byte order mark tells Excel that names are UTF-8.
    heading: (columns) => stringify([columns.split(' ')], { ...dialect, bom: true }),
    // The name comes first and in quotes, so that it stays one cell under any separator. Unless it starts with a
    // letter it gets an apostrophe, or `=1+1` would be run and `007` turned into a number.
    row: (name, ...cells) => {
      const text = name?.replace(/^(?![\p{L}\p{Extended_Pictographic}])/u, "'") ?? '';
      return stringify([[text, ...cells]], quoting);
    },
    site,
  };
}
