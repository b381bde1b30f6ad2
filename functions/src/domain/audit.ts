/** What every record that admins write directly carries. Such records are deleted softly. */
export interface Audited {
  /**
   * The audit entry written with the last change. The rules refuse a change without one. It names
   * the author, which a public record must not.
   */
  auditId: string;
  deleted: boolean;
}

/** `audit/{id}`, append-only. `Time` is the reading SDK's Timestamp: the rules check this time. */
export interface AuditEntry<Time> {
  at: Time;
  /** The admin's ID. */
  by: string;
  /** `create`, `update` or `delete` for a direct write; otherwise the name of the call. */
  action: string;
  collection: string;
  recordId: string;
  before: object | null;
  after: object | null;
  reason: string | null;
  /** The format of `before` and `after`. Entries are never migrated, and those of format 1 name none. */
  format?: number;
}
