import { admins } from './firestore';
import { useLiveList } from './live';

/** Present admins' names by ID. One who has been removed is known only by their ID. */
export function useAdminNames(): Record<string, string> {
  return Object.fromEntries((useLiveList(admins) ?? []).map(({ id, fullname }) => [id, fullname]));
}
