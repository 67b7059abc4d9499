// What the home page has to know of a player who comes back.
import type { Today } from '../../shared/api/story.js';
import { readDailyStanding } from '../daily/today.js';
import { readDueMistakes } from '../mistakes/due.js';
import type { Services } from '../services.js';
import { findHomework, findRoom } from './unfinished.js';

export async function showToday(services: Services, playerId: string, lastRoom?: string): Promise<Today> {
  const [{ day, streak, status }, roomCode, homework, mistakes] = await Promise.all([
    readDailyStanding(services, playerId),
    findRoom(services, playerId, lastRoom),
    findHomework(services, playerId),
    readDueMistakes(services, playerId),
  ]);
  return { day, streak, daily: status, roomCode, homework, hasMistakesDue: mistakes.due.length > 0 };
}
