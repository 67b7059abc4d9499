import { customElement } from 'lit/decorators.js';
import { Refusal } from '../../../shared/protocol/refusals.js';
import { recall, remember, SITE_URL } from '../../app/address.js';
import { requestedDisks } from '../../app/disk-count.js';
import { identity } from '../../app/identity.js';
import { preferences } from '../../app/preferences.js';
import { makeRoom, type RoomClient } from '../../connection/index.js';
import { enterRoom } from './enter-room.js';
import './practice-tools.js';
import RoomPage from './room-page.js';

/** `/practice?disks=5`: a room of your own against the bot, which a reload comes back to. */
@customElement('practice-page')
export default class PracticePage extends RoomPage {
  protected override async enter(): Promise<RoomClient> {
    const { practiceCode } = recall();
    try {
      if (practiceCode !== undefined) return await enterRoom(practiceCode);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'unknown_room') throw error;
    }
    const { token, name } = identity.value;
    const { botPace } = preferences.value;
    const code = await makeRoom(SITE_URL, token, {
      kind: 'practice',
      name,
      botPace,
      disks: requestedDisks(),
    });
    remember({ practiceCode: code });
    return enterRoom(code);
  }
}
