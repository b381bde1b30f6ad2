import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MailDev } from 'maildev';
import { flush, replaceFile } from './durable-files';
import { HOST, type Ports } from './ports';

/** MailDev writes a message in place as it arrives, so this lists those that are whole on the disk. */
const listIn = (folder: string) => join(folder, 'saved.json');

/** Gives the ids of the folder's messages. With no list, it was stopped in good order: all count. */
async function keepSavedMessages(folder: string): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const present = (await readdir(folder)).flatMap((name) => /^(.+)\.eml$/.exec(name)?.[1] ?? []);
  if (!existsSync(listIn(folder))) return present;
  const saved = new Set(JSON.parse(await readFile(listIn(folder), 'utf8')) as string[]);
  for (const id of present.filter((id) => !saved.has(id))) {
    await rm(join(folder, `${id}.eml`));
    await rm(join(folder, id), { recursive: true, force: true });
  }
  return present.filter((id) => saved.has(id));
}

/** Starts MailDev on a folder's messages. `save` makes those that have arrived outlast a kill. */
export async function startInbox(folder: string, ports: Pick<Ports, 'smtp' | 'inbox'>) {
  const ids = await keepSavedMessages(folder);
  await replaceFile(listIn(folder), JSON.stringify(ids));
  let savedCount = ids.length;

  const inbox = new MailDev({
    ip: HOST,
    smtp: ports.smtp,
    webIp: HOST,
    web: ports.inbox,
    mailDirectory: folder,
    silent: true,
  });
  const { api, smtp } = await inbox.start();
  smtp.on('new', ({ id }: { id: string }) => ids.push(id));
  // MailDev gives its page only to a client that asks for HTML, which curl does not.
  api?.server.server.prependListener('request', ({ url, headers }) => {
    if (url === '/') headers.accept = 'text/html';
  });

  async function save() {
    if (ids.length === savedCount) return;
    const arrived = [...ids];
    for (const id of arrived.slice(savedCount)) {
      await flush(join(folder, `${id}.eml`)).catch((error: NodeJS.ErrnoException) => {
        // It has been deleted in the inbox.
        if (error.code !== 'ENOENT') throw error;
      });
    }
    await replaceFile(listIn(folder), JSON.stringify(arrived));
    savedCount = arrived.length;
  }

  return { save, close: () => inbox.stop() };
}
