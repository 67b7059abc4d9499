// The addresses at which this server can be reached.
import ipaddr from 'ipaddr.js';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** From this machine. */
  local: string;
  /** From other machines, likeliest first. Empty for a server that listens on loopback. */
  network: string[];
}

/** Bridges that Docker, virtual machines and VPNs add, which a friend's phone cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}

export function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (ipaddr.process(address).range() !== 'unspecified') {
    return { local: urlOf(address), network: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const network = Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL_INTERFACE.test(one)) - Number(VIRTUAL_INTERFACE.test(other)))
    .flatMap(([, entries = []]) => entries)
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return { local: urlOf('127.0.0.1'), network: network.map((entry) => urlOf(entry.address)) };
}
