import { stringify, type Options } from 'csv-stringify/sync';
import type { Request } from 'express';
import * as z from 'zod/mini';
import { parsePayload } from '../../shared/protocol/schemas.js';
import type { Services } from '../services.js';
import { siteOf } from './caller.js';

export type Cell = string | number | null;

/** How one caller's CSV is written. */
export interface Sheet {
  heading: (columns: string) => string;
  row: (name: string | null, ...cells: Cell[]) => string;
  /** The home page's address, for links. */
  site: string;
}

const querySchema = z.object({ locale: z._default(z.string(), 'en') });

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

/** A CSV for the spreadsheets of the query's `locale`. */
export function sheetFor(request: Request, services: Services): Sheet {
  const dialect = dialectOf(parsePayload(querySchema, request.query).locale);
  return {
    // The byte order mark tells Excel that names are UTF-8.
    heading: (columns) => stringify([columns.split(' ')], { ...dialect, bom: true }),
    // The name comes first and in quotes, so that it stays one cell under any separator. Unless it starts with a
    // letter it gets an apostrophe, or `=1+1` would be run and `007` turned into a number.
    row: (name, ...cells) => {
      const text = name?.replace(/^(?![\p{L}\p{Extended_Pictographic}])/u, "'") ?? '';
      return stringify([[text, ...cells]], { ...dialect, quoted_string: true });
    },
    site: siteOf(request, services),
  };
}
