import { msg, str } from '@lit/localize';
import { html, render, type TemplateResult } from 'lit';
import { SITE_URL } from '../../app/address.js';
import { joinRoom, type RoomView } from '../../connection/index.js';
import { describeMoves } from '../../locales/moves.js';
import { describeRefusal } from '../../locales/refusals.js';
import '../../ui/board/hanoi-board.js';
import { openDialog } from '../../ui/dialog.js';

function boardOf({ race, closedBecause }: RoomView): TemplateResult {
  if (!race) return html`<p class="muted">${msg('This try has not begun.')}</p>`;
  const { position, moves, timeMs } = race.racers[0]!;
  const made = describeMoves(moves);
  const ending = timeMs === null ? msg(str`Stopped after ${made}`) : msg(str`Solved in ${made}`);
  const caption = race.over ? ending : closedBecause ? describeRefusal(closedBecause) : made;
  return html`<hanoi-board .puzzle=${race} .position=${position} .caption=${caption}></hanoi-board>`;
}

/** Shows a try as it is played. Its room lets in no watcher but the holder of `hostKey`. */
export async function watchTry(name: string, code: string, hostKey: string): Promise<void> {
  const client = await joinRoom(SITE_URL, code, { token: hostKey, watch: true });
  const holder = Object.assign(document.createElement('div'), { className: 'live-board' });
  const show = (room: RoomView): void => void render(boardOf(room), holder);
  show(client.state);
  client.subscribe(show);
  openDialog(name, html`${holder}`).addEventListener('close', () => client.close());
}
