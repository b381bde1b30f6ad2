// A migration in a process of its own, for a test to kill. It reports each small page.
import { migrateData } from '../../functions/src/migrations/migrate';

await migrateData({ pageSize: 3, onProgress: (progress) => process.send!(progress) });
process.exit(0);
