// The addresses at which this server can be reached.
import ipaddr from 'ipaddr.js';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

export interface Addresses {
  /** From this machine. */
  local: string;
  /** From other machines, likeliest first. Empty for a server that listens on loopback. */
  network: string[];
}

/** Adapters that containers, virtual machines and VPNs add, which a friend's phone cannot reach. */
const VIRTUAL_NAME = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|u?tun|wg|zt)/i;
/** Windows calls VirtualBox's adapter "Ethernet 2". */
const VIRTUALBOX_MAC = '0a:00:27';
/** Reserved for documentation (RFC 5737), so it is no host's, and only the default route leads to it. */
const NOWHERE = '203.0.113.1';

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}

export async function addressesOf({ address, port }: AddressInfo): Promise<Addresses> {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (ipaddr.process(address).range() !== 'unspecified') {
    return { local: urlOf(address), network: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const routed = await defaultRouteAddress();
  const network = Object.entries(networkInterfaces())
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((one, other) => rank(one, routed) - rank(other, routed));
  return { local: urlOf('127.0.0.1'), network: network.map((entry) => urlOf(entry.address)) };
}

/** Lower is likelier. Beyond the first rule it is a guess, for a network with no way out. */
function rank(
  { name, address, mac }: NetworkInterfaceInfo & { name: string },
  routed: string | null,
): number {
  if (address === routed) return 0;
  const range = ipaddr.parse(address).range();
  if (range === 'linkLocal') return 3;
  // Tailscale's addresses are in the carriers' range.
  return VIRTUAL_NAME.test(name) || mac.startsWith(VIRTUALBOX_MAC) || range === 'carrierGradeNat' ? 2 : 1;
}

/** Connecting a UDP socket sends nothing: the system only looks up a route, and picks its own end. */
async function defaultRouteAddress(): Promise<string | null> {
  const socket = createSocket('udp4');
  try {
    socket.connect(9, NOWHERE);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    return null;
  } finally {
    socket.close();
  }
}
