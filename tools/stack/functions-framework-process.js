// Serves built functions under the Functions Framework. Its own command listens on every interface.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { http } from '@google-cloud/functions-framework';
import { getTestServer } from '@google-cloud/functions-framework/testing';

process.on('disconnect', () => process.exit(0));

const built = await import(pathToFileURL('lib/index.js').href);
const urls = {};
for (const name of process.argv.slice(2)) {
  http(name, built[name]);
  const server = getTestServer(name).listen({ host: '127.0.0.1', port: 0, backlog: 2048 });
  // Closing an idle connection just as a busy client reuses it would fail that client's call.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  urls[name] = `http://127.0.0.1:${server.address().port}`;
}
process.send(urls);
