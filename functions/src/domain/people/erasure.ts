/** `erasures/{applicantId}`: stands from the request until the purge. Only functions read it. */
export interface Erasure {
  requestedAt: number;
  /** Fixed at the request, since the candidate is told this date. */
  purgeAt: number;
}
