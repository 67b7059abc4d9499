// The ways in which this browser becomes another player, and what happens to all that it holds of the last one.
import type { CarriedIdentity } from '../../shared/api/identity.js';
import { hasProgress } from '../../shared/progress/progress.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { callApi } from './api.js';
import { identity, saveInCookie } from './identity.js';
import { lastRoom } from './last-room.js';
import { forgetPractice, practiceBests, unsentSolves } from './practice-records.js';
import { preferences } from './preferences.js';
import { forgetProgress, progress, renewUnsentProgress, resumeProgress, syncProgress } from './progress.js';
import { Stored } from './storage.js';
import { sendSolves } from './uploads.js';

const MAX_SET_ASIDE = 10;

interface SetAside extends CarriedIdentity {
  /** Some, such as those from a given position, are in no other place. */
  bests: typeof practiceBests.value;
  progressId?: string | null;
}

/** Those who played in this browser until someone else's link was opened in it, latest first. */
export const setAside = new Stored<{ players: SetAside[] }>('set-aside', { players: [] });

/** Resolves with whether the server now has all that this browser holds. */
export async function sendUnsent(): Promise<boolean> {
  const [isSynced] = await Promise.all([syncProgress(), sendSolves()]);
  return isSynced && unsentSolves.value.solves.length === 0;
}

/** Whether this browser's player has anything to lose. */
export async function hasHistory(): Promise<boolean> {
  const held = [unsentSolves.value.solves, Object.keys(practiceBests.value)];
  if (hasProgress(progress.value) || held.some(({ length }) => length > 0)) return true;
  return (await callApi('GET /api/me/merge')).hasHistory;
}

/** Fetches what pages go by as they open, for a player of whom this browser holds nothing. */
export async function fetchPlayerState(): Promise<void> {
  const [history] = await Promise.all([callApi('GET /api/me/history').catch(() => null), syncProgress()]);
  if (history?.attempts.some(({ timeMs }) => timeMs !== null)) preferences.change({ knowsRules: true });
}

/** Leaves this browser's player behind. */
export async function become(next: CarriedIdentity): Promise<void> {
  // They may go on elsewhere, and should have all that they did here.
  await sendUnsent();
  // First, so that they cannot come back from the cookie.
  await saveInCookie(next);
  forgetPractice();
  forgetProgress();
  lastRoom.replace({});
  preferences.change({ knowsRules: false, wasOfferedListing: false, wasOfferedRecovery: false });
  await switchIdentity(next);
}

/** Like `become`, but this browser's player can be gone back to. */
export async function setAsideFor(next: CarriedIdentity): Promise<void> {
  const { token, name } = identity.value;
  if (!(await sendUnsent())) throw new Refusal('offline');
  const others = setAside.value.players.filter((player) => player.token !== token);
  const leaving = { token, name, bests: practiceBests.value, progressId: progress.id };
  setAside.replace({ players: [leaving, ...others].slice(0, MAX_SET_ASIDE) });
  await become(next);
}

/** Merges this browser's player into `other`. Without one, it follows a merge that was made on another device. */
export async function mergeInto(other?: CarriedIdentity): Promise<void> {
  // Under the old token, as that is how the server knows a solve that it has had before, and its witness.
  await sendUnsent();
  const next = await callApi('POST /api/me/merge', { name: identity.value.name, into: other });
  if (next.token === identity.value.token) return;
  renewUnsentProgress();
  await switchIdentity(next);
}

export async function deleteHistory(): Promise<void> {
  forgetPractice();
  forgetProgress();
  await callApi('DELETE /api/me');
  await syncProgress();
}

async function switchIdentity({ token, name }: CarriedIdentity): Promise<void> {
  const { players } = setAside.value;
  const returning = players.find((player) => player.token === token);
  if (returning) {
    if (returning.progressId) resumeProgress(returning.progressId);
    practiceBests.change(returning.bests);
    setAside.replace({ players: players.filter((player) => player !== returning) });
  }
  identity.replace({ token, name });
  await fetchPlayerState();
}
