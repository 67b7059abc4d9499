import { join } from 'node:path';

export function sqliteFileIn(folder: string): string {
  return join(folder, 'hanoi-race.sqlite');
}
