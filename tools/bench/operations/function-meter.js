// Loaded ahead of the built functions, in a benchmark's processes only. It adds a line to a file
// for each request that they serve, and for all that the Firestore SDK sends and receives.
import { subscribe } from 'node:diagnostics_channel';
import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';

const count = (amounts) =>
  appendFileSync(process.env.CHAYAN_METER_FILE, `${JSON.stringify(amounts)}\n`);

function countReads(method, stream) {
  if (method === 'runAggregationQuery') return count({ aggregations: 1 });
  let reads = 0;
  // The stream comes paused, and a listener does not start it.
  stream.on('data', ({ found, missing, document }) => {
    if (found || missing || document) reads += 1;
  });
  // A query that finds nothing costs one read.
  stream.on('end', () => count({ reads: Math.max(reads, 1) }));
}

if (basename(process.cwd()) === 'functions') {
  subscribe('http.server.request.start', ({ request, response }) => {
    if (request.method !== 'POST') return;
    count({ calls: 1, unanswered: 1 });
    response.once('close', () => count({ unanswered: -1 }));
  });

  const { Firestore } = await import('firebase-admin/firestore');
  const { request, requestStream } = Firestore.prototype;
  Object.assign(Firestore.prototype, {
    async request(method, message, ...more) {
      const reply = await request.call(this, method, message, ...more);
      if (method === 'commit' || method === 'batchWrite') count({ writes: message.writes.length });
      return reply;
    },
    async requestStream(method, ...more) {
      const stream = await requestStream.call(this, method, ...more);
      countReads(method, stream);
      return stream;
    },
  });
}
