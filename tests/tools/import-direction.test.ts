import { expect, test } from 'vitest';
import { importProblem } from '../../tools/lint/import-direction.js';

test.each([
  ['functions/src/index.ts', './audiences/public'],
  ['functions/src/audiences/public.ts', '../features/anything/new'],
  ['functions/src/features/exams/start.ts', './papers/draw'],
  ['functions/src/features/exams/start.ts', '../../gateways/sms'],
  ['functions/src/domain/payments/money.ts', 'zod/mini'],
  ['web/src/console/screens/people/table.tsx', '@web/console/kit/export-button'],
  ['web/src/features/exam/lobby.tsx', '@domain/money'],
  ['web/src/features/exam/lobby.tsx', 'firebase/firestore/lite'],
  ['functions/src/platform/outbox.ts', '../domain/messages/message'],
  ['web/src/console/shell/routes.tsx', '../screens/people/table'],
  ['web/src/console/screens/people/table.tsx', 'reactfire'],
])('%s may import %s', (file, specifier) => {
  expect(importProblem(file, specifier)).toBeUndefined();
});

test.each([
  ['functions/src/features/exams/start.ts', '../unheard-of/thing', /sibling/],
  ['functions/src/platform/calls.ts', '../gateways/sms', /downward/],
  ['functions/src/features/exams/start.ts', '../../index', /downward/],
  ['functions/src/domain/payments/money.ts', 'node:crypto', /only zod/],
  ['functions/src/gateways/sms.ts', '../../../tools/stand-ins/msg91', /outside/],
  ['functions/src/extras/thing.ts', 'zod', /not one of the layers/],
  ['web/src/ui/button.tsx', '@web/features/exam/lobby', /downward/],
  ['web/src/ui/button.tsx', '../../../functions/src/platform/calls', /only domain/],
  ['web/src/console/screens/people/table.tsx', '../money/table', /sibling/],
  ['web/src/features/exam/lobby.tsx', 'firebase/firestore', /console/],
  ['web/src/console/screens/people/table.tsx', '@web/features/exam/lobby', /sibling/],
  ['web/src/console/kit/table.tsx', '../screens/people/table', /downward/],
  ['web/src/features/exam/lobby.tsx', '@web/console/kit/table', /downward/],
  ['functions/src/platform/calls.ts', '../records/applicants', /downward/],
  ['functions/src/platform/calls.ts', '../domain/people/applicant', /recruitment/],
  ['functions/src/features/exams/start.ts', '../../migrations/migrate', /downward/],
  ['tools/bench/bench.ts', '../../tests/support/browser', /never the reverse/],
  ['web/src/firebase/app.ts', 'reactfire', /console/],
  ['web/src/console/screens/people/table.tsx', 'xlsx', /functions/],
])('%s may not import %s', (file, specifier, reason) => {
  expect(importProblem(file, specifier)).toMatch(reason);
});
