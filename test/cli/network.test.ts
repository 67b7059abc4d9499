// Each server here gets a network of its own, with made-up adapters that lead nowhere.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { need } from '../support/need.js';
import { COMMAND, launch, scratchFolder } from '../support/server.js';

const UNSHARE = ['unshare', '--net', ...(process.getuid?.() === 0 ? [] : ['--map-root-user'])];

/** Serves with `--host` on a machine that has `adapters`. Returns the addresses that it offers, in order. */
async function offered(adapters: Record<string, string>, gateway?: string) {
  need('network namespaces', spawnSync(UNSHARE[0], [...UNSHARE.slice(1), 'true']).status === 0);
  const ip = need('iproute2', inject('ip'));
  const steps = Object.entries(adapters).flatMap(([name, address], index) => [
    `link add ${name} type veth peer name peer${index}`,
    `address add ${address}/24 dev ${name}`,
    `link set ${name} up`,
    `link set peer${index} up`,
  ]);
  if (gateway) steps.push(`route add default via ${gateway}`);
  const script = [...steps.map((step) => `${ip} ${step}`), 'exec "$@"'].join(' && ');
  const serve = [process.execPath, COMMAND, 'serve', '--host', '--data', scratchFolder()];
  const { output, child } = await launch([...UNSHARE, 'sh', '-c', script, 'sh', ...serve]);
  await expect.poll(() => output.stderr).toContain('listening');

  const [names, counts] = readFileSync(`/proc/${child.pid}/net/snmp`, 'utf8').split('\n');
  expect(counts.split(' ')[names.split(' ').indexOf('OutRequests')], 'packets sent').toBe('0');
  return output.stdout;
}

const addressesIn = (text: string) => text.match(/(?<=http:\/\/)[\d.]+/g)!.slice(1);

test('invites use the adapter with the default route, whatever it is called, and the rest are listed', async () => {
  const adapters = { eth0: '169.254.7.7', eth1: '192.168.56.1', tailscale0: '100.101.1.2', tun9: '10.0.0.5' };
  const text = await offered(adapters, '10.0.0.1');
  expect(text.match(/Friends can join at .*/g)).toEqual(['Friends can join at http://10.0.0.5:3000']);
  expect(addressesIn(text)).toEqual(['10.0.0.5', '192.168.56.1', '100.101.1.2', '169.254.7.7']);
});

test('with no default route, virtual and self-assigned addresses come last', async () => {
  const adapters = { eth0: '169.254.7.7', VMware8: '192.168.80.1', ts0: '100.101.1.2', wlan0: '192.168.1.5' };
  expect(addressesIn(await offered(adapters))).toEqual([
    '192.168.1.5',
    '192.168.80.1',
    '100.101.1.2',
    '169.254.7.7',
  ]);
});

test('with no network, --host says so', async () => {
  expect(await offered({})).toContain('This computer is on no network');
});
