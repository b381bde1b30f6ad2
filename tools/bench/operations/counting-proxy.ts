import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { HOST, urlOf } from '../../stack/ports';

export interface BrowserTraffic {
  reads: number;
  writes: number;
  aggregations: number;
  /** What the rules had to judge: gets, queries, listeners and commits. */
  requests: number;
  /** Requests of any kind, and listeners that have not yet had their first answer. */
  unanswered: number;
  lastHeardAt: number;
}

interface ListenMessage {
  documentChange?: { targetIds?: number[] };
  targetChange?: { targetChangeType?: string; targetIds?: number[] };
}

/** A listening channel sends frames: a length on a line, then that much JSON. */
function readFrames(response: IncomingMessage, hear: (message: ListenMessage) => void): void {
  const decoder = new TextDecoder();
  let unread = '';
  response.on('data', (bytes: Buffer) => {
    unread += decoder.decode(bytes, { stream: true });
    for (let head; (head = /^\d+\n/.exec(unread)?.[0]);) {
      const end = head.length + Number(head);
      if (unread.length < end) return;
      const frame = JSON.parse(unread.slice(head.length, end)) as [number, ListenMessage[]][];
      unread = unread.slice(end);
      for (const [, messages] of frame) messages.forEach(hear);
    }
  });
}

/** A browser's proxy, for loopback alone, that counts what passes to and from Firestore. */
export async function startCountingProxy(firestorePort: number) {
  const traffic = {
    reads: 0,
    writes: 0,
    aggregations: 0,
    requests: 0,
    unanswered: 0,
    lastHeardAt: 0,
  };
  const targetsWithDocuments = new Set<string>();

  function hearListener(session: string, { documentChange, targetChange }: ListenMessage) {
    if (documentChange) traffic.reads += 1;
    for (const id of documentChange?.targetIds ?? []) targetsWithDocuments.add(`${session}/${id}`);
    if (targetChange?.targetChangeType === 'ADD') traffic.unanswered += 1;
    if (targetChange?.targetChangeType === 'CURRENT') {
      traffic.unanswered -= 1;
      traffic.requests += 1;
      // A query that finds nothing costs one read.
      if (!targetsWithDocuments.has(`${session}/${targetChange.targetIds?.[0]}`))
        traffic.reads += 1;
    }
    if (documentChange ?? targetChange?.targetIds) traffic.lastHeardAt = performance.now();
  }

  function countReply(method: string, body: string) {
    const reply = JSON.parse(body) as { document?: object }[] & { writeResults: object[] };
    traffic.requests += 1;
    if (method === 'commit') traffic.writes += reply.writeResults.length;
    else if (method === 'runAggregationQuery') traffic.aggregations += 1;
    else if (method === 'batchGet') traffic.reads += reply.length;
    else traffic.reads += Math.max(reply.filter(({ document }) => document).length, 1);
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url ?? '');
    if (url.hostname !== HOST) return void response.writeHead(403).end();
    const isFirestore = Number(url.port) === firestorePort;
    const isChannel = isFirestore && request.method === 'GET';
    const method = isFirestore && request.method === 'POST' && /:(\w+)$/.exec(url.pathname)?.[1];
    if (isFirestore) delete request.headers['accept-encoding'];
    if (!isChannel) {
      traffic.unanswered += 1;
      response.once('close', () => {
        traffic.unanswered -= 1;
        traffic.lastHeardAt = performance.now();
      });
    }
    const onward = forward(url, { method: request.method, headers: request.headers }, (reply) => {
      const session = url.searchParams.get('SID') ?? '';
      if (reply.statusCode === 200) {
        if (isChannel) readFrames(reply, (message) => hearListener(session, message));
        if (method)
          void text(reply.pipe(new PassThrough())).then((body) => countReply(method, body));
      }
      response.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
      reply.on('error', () => response.destroy()).pipe(response);
    });
    request.pipe(onward.on('error', () => response.destroy()));
    response.once('close', () => response.writableFinished || onward.destroy());
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, HOST), 'listening');
  return {
    url: urlOf((server.address() as AddressInfo).port),
    traffic: traffic satisfies BrowserTraffic,
    close: () => server.close().closeAllConnections(),
  };
}
