import type { Disagreement, DisagreementKind } from '../../../domain/payments/ledger';
import { disagreements, ignoreLostRace } from '../records';

type Finding = Pick<Disagreement, 'kind' | 'paymentId' | 'applicantId' | 'detail'>;

export function disagreementRef(kind: DisagreementKind, subject: string) {
  return disagreements.doc(`${kind}-${subject}`);
}

export function newDisagreement(finding: Finding, subject: string, now: number) {
  const ref = disagreementRef(finding.kind, subject);
  return [ref, { ...finding, id: ref.id, foundAt: now, isOpen: true, resolution: null }] as const;
}

/** Lists a disagreement once, so one that an admin has closed stays closed until its figures change. */
export async function flagDisagreement(finding: Finding, now: number, subject = finding.paymentId) {
  const [ref, disagreement] = newDisagreement(finding, subject, now);
  const listed = await ref.get();
  if (listed.data()?.detail === finding.detail) return;
  await (listed.exists ? ref.set(disagreement) : ref.create(disagreement).catch(ignoreLostRace));
}
