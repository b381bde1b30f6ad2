import { randomInt } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Advice } from './advice';

export const HOST = '127.0.0.1';

/** In order, from the first port of a block. Nothing serves on `claim`: holding it reserves the rest. */
const SERVICES = [
  'portal',
  'claim',
  'hostingBehindDevServer',
  'auth',
  'firestore',
  'firestoreWebsocket',
  'storage',
  'functions',
  'eventarc',
  'tasks',
  'hub',
  'logging',
  'smtp',
  'razorpay',
  'msg91',
  'inbox',
] as const;

export type Ports = Record<(typeof SERVICES)[number], number>;

interface PortClaim {
  ports: Ports;
  release: () => void;
}

export const urlOf = (port: number) => `http://${HOST}:${port}`;

function blockFrom(first: number): Ports {
  return Object.fromEntries(SERVICES.map((name, index) => [name, first + index])) as Ports;
}

export const FIXED_PORTS: Ports = { ...blockFrom(5080), inbox: 1080 };

/** From the Fetch standard's "bad ports": browsers, and Node's fetch, will not connect to these. */
const BLOCKED_PORTS = [
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669,
  6679, 6697, 10080,
];
const LOWEST_FIRST = 1024;
const HIGHEST_FIRST = 65_536 - SERVICES.length;

/** The ports that `--port` asks for: its own for the portal, and those that follow for the rest. */
export function portsFrom(option = String(FIXED_PORTS.portal)): Ports {
  const first = Number(option);
  if (!/^\d+$/.test(option) || first < LOWEST_FIRST || first > HIGHEST_FIRST) {
    throw new Advice(
      `--port takes a number from ${LOWEST_FIRST} to ${HIGHEST_FIRST}. The portal uses that port and the next ${SERVICES.length - 1}.`,
    );
  }
  const ports = first === FIXED_PORTS.portal ? FIXED_PORTS : blockFrom(first);
  const blocked = Object.values(ports).find((port) => BLOCKED_PORTS.includes(port));
  if (!blocked) return ports;
  throw new Advice(
    `--port ${first} needs port ${blocked}, to which browsers refuse to connect. Choose another, such as 5180.`,
  );
}

function tryListening(port: number): Promise<Server | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.once('error', () => resolve(undefined)).listen(port, HOST, () => resolve(server));
  });
}

/** Reserves the ports, or gives the first that is busy. */
async function tryClaiming(ports: Ports): Promise<PortClaim | number> {
  const held: Server[] = [];
  let claim: Server | undefined;
  try {
    for (const port of Object.values(ports)) {
      const server = await tryListening(port);
      if (!server) return port;
      held.push(server);
    }
    [claim] = held.splice(SERVICES.indexOf('claim'), 1);
    return { ports, release: () => claim?.close() };
  } finally {
    await Promise.all(held.map((server) => new Promise((resolve) => server.close(resolve))));
  }
}

export async function claimPorts(ports: Ports): Promise<PortClaim> {
  let claim = await tryClaiming(ports);
  // The processes of a portal that has just been killed take a moment to end.
  for (let tries = 0; typeof claim === 'number' && tries < 10; tries++) {
    await sleep(150);
    claim = await tryClaiming(ports);
  }
  if (typeof claim !== 'number') return claim;
  throw new Advice(
    `Port ${claim} is busy: stop the program that uses it (\`lsof -i :${claim}\` names it; it may be another Chayan), or choose other ports with --port.`,
  );
}

/** Prefers the folder's last block, since the ports are part of its web build. */
export async function claimFreePorts(workDir: string): Promise<PortClaim> {
  // Below 32768, where the system starts handing ports to outgoing connections.
  const randomFirst = () => 20_000 + 20 * randomInt(600);
  const memory = join(workDir, 'first-port');
  let first = existsSync(memory) ? Number(readFileSync(memory, 'utf8')) : randomFirst();
  for (let tries = 0; tries < 50; tries++, first = randomFirst()) {
    const claim = await tryClaiming(blockFrom(first));
    if (typeof claim === 'number') continue;
    writeFileSync(memory, String(first));
    return claim;
  }
  throw new Advice(`No ports are free on ${HOST} between 20000 and 32000.`);
}
