import type { HistoryPage, Profile } from '../../../shared/api/players.js';
import type { HostedRoom } from '../../../shared/api/results.js';
import type { Story } from '../../../shared/api/story.js';
import { callApi } from '../../app/api.js';
import { sendUnsent } from '../../app/change-player.js';
import { ownId } from '../../app/own-id.js';
import type { Answer } from '../../connection/api.js';
import { calendarMidnights } from './calendar.js';

/** All that a player's page shows from the server. */
export interface OwnRecords extends Answer<'GET /api/me/days'>, Answer<'GET /api/me/events'> {
  playerId: string;
  profile: Profile;
  story: Story;
  history: HistoryPage;
  streak: number;
  midnights: number[];
  rooms: HostedRoom[];
}

export async function fetchOwnRecords(roomLimit: number | undefined): Promise<OwnRecords> {
  await sendUnsent();
  const [playerId, midnights] = [ownId(), calendarMidnights(new Date())];
  const [profile, story, history, { streak }, { tries }, { rooms }, { events }] = await Promise.all([
    callApi('GET /api/me'),
    callApi('GET /api/me/story'),
    callApi('GET /api/me/history'),
    callApi('GET /api/daily'),
    callApi('GET /api/me/days', { midnights: midnights.join('-') }),
    callApi('GET /api/me/rooms', { limit: roomLimit }),
    callApi('GET /api/me/events'),
  ]);
  return { playerId, profile, story, history, streak, midnights, tries, rooms, events };
}
