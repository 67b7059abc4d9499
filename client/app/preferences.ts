import { Stored } from './storage.js';

export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  muted: boolean;
  clockHidden: boolean;
  /** The count last chosen, which the next game starts with. */
  disks: number;
  botPace: number;
  /** Has finished a tower, so the board need not teach the rules. */
  knowsRules: boolean;
}

export const preferences = new Stored<Preferences>('preferences', {
  theme: 'system',
  muted: false,
  clockHidden: false,
  disks: 4,
  botPace: 1,
  knowsRules: false,
});
