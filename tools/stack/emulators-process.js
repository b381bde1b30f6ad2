// Runs the Firebase CLI, and ends it with all its children once the launcher lets go or dies. The
// CLI's own shutdown can leave the Firestore emulator behind when it comes during start-up.
import childProcess from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import './report-writes.js';

const { spawn } = childProcess;

// Nothing here runs after a SIGKILL, but the shell's input closes. It then ends this process's group.
spawn(
  '/bin/sh',
  ['-c', 'read _; kill -s KILL -- "-$0"; rm -rf "$1"', process.pid, process.env.CHAYAN_TEMP_DIR],
  { detached: true, stdio: ['pipe', 'ignore', 'ignore'] },
).unref();

// Closing an idle connection just as a busy client reuses it would fail that client's request.
subscribe('http.server.request.start', ({ server }) => (server.keepAliveTimeout = 0));

const children = new Set();
let isStopping = false;

/** The CLI carries on without a Java that was killed, so the launcher is told. */
function reportJavaExit({ spawnargs }, how) {
  if (isStopping || !process.connected || !spawnargs.includes('-jar')) return;
  const part = spawnargs.includes('serve') ? "Storage's rules" : 'Firestore';
  process.send({ javaDied: { part, how } }, () => undefined);
}

childProcess.spawn = (program, args, options) => {
  // The CLI would give Firestore a process group of its own, where it would outlive the rest.
  const child = spawn(program, args, options?.detached ? { ...options, detached: false } : options);
  child.once('spawn', () => children.add(child));
  return child.once('exit', (code, signal) => {
    children.delete(child);
    reportJavaExit(child, signal ?? code);
  });
};

process.on('disconnect', async () => {
  isStopping = true;
  const exits = [...children].map((child) => once(child, 'exit'));
  for (const child of children) child.kill('SIGKILL');
  await Promise.all(exits);
  process.exit(0);
});
if (!process.connected) process.exit(0);
process.channel.unref();

await import('firebase-tools/lib/bin/firebase.js');
