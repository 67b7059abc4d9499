import { msg, str } from '@lit/localize';
import { formatNumber, formatTime } from '../../locales/format.js';
import type { Axis } from './line-chart.js';

/** Ticks such as `2.5 s` and `1:40`, for milliseconds. */
export function timeAxis(domain: Axis['domain']): Axis {
  return {
    domain,
    label: (ms) => {
      const seconds = formatNumber(ms / 1000);
      return ms < 60_000 ? msg(str`${seconds} s`) : formatTime(ms, ms % 1000 === 0 ? 0 : 1);
    },
  };
}
