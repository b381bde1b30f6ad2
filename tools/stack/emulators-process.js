// Runs the Firebase CLI, and ends it with all its children once the launcher lets go or dies. The
// CLI's own shutdown can leave the Firestore emulator behind when it comes during start-up.
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { rmSync } from 'node:fs';

const children = new Set();
subscribe('child_process', ({ process: child }) => {
  child.once('spawn', () => children.add(child)).once('exit', () => children.delete(child));
});

function killChildren() {
  for (const child of children) child.kill('SIGKILL');
}

process.on('exit', () => {
  killChildren();
  rmSync(process.env.CHAYAN_TEMP_DIR, { recursive: true, force: true });
});
process.on('disconnect', async () => {
  const exits = [...children].map((child) => once(child, 'exit'));
  killChildren();
  await Promise.all(exits);
  process.exit(0);
});
if (!process.connected) process.exit(0);
process.channel.unref();

await import('firebase-tools/lib/bin/firebase.js');
