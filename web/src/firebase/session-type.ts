import type { Applicant } from '@domain/people/applicant';

export type Session =
  { role: 'admin'; id: string } | { role: 'user'; id: string; applicant: Applicant };
