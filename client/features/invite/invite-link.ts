import { SITE_URL } from '../../app/address.js';
import { endpoint, fetchServerInfo } from '../../connection/api.js';

export interface Invite {
  /** The home page, where the code can be typed. */
  site: string;
  link: string;
  /** The link opens on this computer alone. */
  localOnly: boolean;
}

/** The address at which friends reach a page, which is not this page's when that says `localhost`. */
export async function fetchInvite(path: string): Promise<Invite> {
  const { inviteUrl, localOnly } = await fetchServerInfo(SITE_URL).catch(() => ({
    inviteUrl: null,
    localOnly: false,
  }));
  const site = inviteUrl ?? SITE_URL;
  return { site, link: endpoint(site, path).href, localOnly };
}
