// Loaded into the emulators' process, through whose servers passes word of every change to the
// data. Tells the launcher of each, so that it saves only when there is something to save.
import { Server } from 'node:http';
import { json } from 'node:stream/consumers';

/** Where Firestore posts the events of the trigger that `change-watch.ts` sets. */
const TRIGGER = /^\/functions\/projects\/[^/]+\/triggers\/chayan-writes$/;
const AUTH_OR_STORAGE = new Set(process.env.CHAYAN_DATA_PORTS.split(',').map(Number));
const ONLY_READS = /accounts:(lookup|query)|^\/internal\/(export|setRules)/;

const report = (write) => process.connected && process.send({ write }, () => undefined);

async function reportEvent(request) {
  const { data } = await json(request).catch(() => ({}));
  const name = data?.value?.name ?? data?.oldValue?.name;
  report({ document: name?.replace(/^.*?\/documents\//, '') });
}

function mayWrite({ method, url, socket }) {
  if (!AUTH_OR_STORAGE.has(socket.localPort)) return false;
  return !['GET', 'HEAD', 'OPTIONS'].includes(method) && !ONLY_READS.test(url);
}

const { emit } = Server.prototype;
Server.prototype.emit = function (event, ...args) {
  if (event !== 'request') return emit.call(this, event, ...args);
  const [request, response] = args;
  if (TRIGGER.test(request.url)) {
    // Answered here, as a function would cost a process and keep real calls waiting.
    void reportEvent(request).finally(() => response.end());
    return true;
  }
  if (mayWrite(request)) response.once('close', () => report({}));
  return emit.call(this, event, ...args);
};
