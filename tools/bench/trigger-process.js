// Serves one built Firestore trigger under the Functions Framework, on a free loopback port.
import { pathToFileURL } from 'node:url';
import { cloudEvent } from '@google-cloud/functions-framework';
import { getTestServer } from '@google-cloud/functions-framework/testing';

process.on('disconnect', () => process.exit(0));

const name = process.argv[2];
cloudEvent(name, (await import(pathToFileURL('lib/index.js').href))[name]);
const server = getTestServer(name).listen(0, '127.0.0.1', () =>
  process.send(server.address().port),
);
server.keepAliveTimeout = 0;
