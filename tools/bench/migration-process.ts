// Migrates in a process of its own, so that its peak memory can be read.
import { runSteps } from '../upgrade/run-steps';

await runSteps(console.log);
process.send?.(process.resourceUsage().maxRSS / 1024, () => process.exit(0));
