// Runs the built job function in a process of its own, so that its peak memory can be read.
import { pathToFileURL } from 'node:url';

process.on('disconnect', () => process.exit(0));

const { runJob } = await import(pathToFileURL('lib/index.js').href);
process.on('message', async (jobId) => {
  await runJob.run({ params: { jobId, run: '1' } });
  process.send(process.resourceUsage().maxRSS / 1024);
});
