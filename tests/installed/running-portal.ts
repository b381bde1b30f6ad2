import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

interface Process {
  pid: number;
  parent: number;
  command: string;
}

/** Not the dead ones, which stay listed where nothing reaps orphans. */
function liveProcesses(): Process[] {
  const table = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], {
    encoding: 'utf8',
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(
    ([, pid, parent, command]) => ({ pid: Number(pid), parent: Number(parent), command }),
  );
}

function descendantsOf(pid: number, all = liveProcesses()): Process[] {
  const children = all.filter(({ parent }) => parent === pid);
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function survivorsOf(processes: Process[]): Process[] {
  return liveProcesses().filter((live) =>
    processes.some(({ pid, command }) => pid === live.pid && command === live.command),
  );
}

/** Runs `npx chayan start` in a folder, as from a terminal. */
export function runPortal(cwd: string, env: NodeJS.ProcessEnv, args: string[]) {
  // `--no` keeps npx from fetching a package of that name if the install gave no command.
  const npx = spawn('npx', ['--no', '--', 'chayan', 'start', ...args], {
    cwd,
    env,
    detached: true,
  });
  let output = '';
  let hasEnded = false;
  const ended = once(npx, 'close').then(() => (hasEnded = true));
  const ready = new Promise<void>((resolve) => {
    for (const stream of [npx.stdout, npx.stderr]) {
      stream.on('data', (text) => (output += text).includes('Admin sign-in') && resolve());
    }
  });

  return {
    readyOrEnded: Promise.race([ready, ended]),
    output: () => output,
    /** Those of its own processes whose command matches. */
    processes: (pattern = /./) =>
      descendantsOf(npx.pid).filter(({ command }) => pattern.test(command)),
    async pressCtrlC() {
      if (!hasEnded) process.kill(-npx.pid, 'SIGINT');
      await ended;
    },
  };
}
