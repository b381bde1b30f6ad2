import { expect, test } from 'vitest';
import { importProblem } from '../../tools/lint/import-direction.js';

test.each([
  ['functions/src/index.ts', './audiences/public'],
  ['functions/src/audiences/public.ts', '../features/anything/new'],
  ['functions/src/features/exams/start.ts', './papers/draw'],
  ['functions/src/features/exams/start.ts', '../../gateways/sms'],
  ['functions/src/domain/payments/money.ts', 'zod/mini'],
  ['web/src/features/console/people/table.tsx', '../spreadsheets/export-button'],
  ['web/src/features/exam/lobby.tsx', '@domain/money'],
  ['web/src/features/exam/lobby.tsx', 'firebase/firestore/lite'],
  ['web/src/features/console/people/table.tsx', '../grid'],
  ['web/src/features/console/routes.tsx', './people/table'],
  ['web/src/features/console/people/table.tsx', 'reactfire'],
])('%s may import %s', (file, specifier) => {
  expect(importProblem(file, specifier)).toBeUndefined();
});

test.each([
  ['functions/src/features/exams/start.ts', '../unheard-of/thing', /sibling/],
  ['functions/src/platform/calls/dispatch.ts', '../gateways/sms', /downward/],
  ['functions/src/features/exams/start.ts', '../../index', /downward/],
  ['functions/src/domain/payments/money.ts', 'node:crypto', /only zod/],
  ['functions/src/gateways/sms.ts', '../../../tools/stand-ins/msg91', /outside/],
  ['functions/src/extras/thing.ts', 'zod', /not one of the layers/],
  ['web/src/ui/button.tsx', '@web/features/exam/lobby', /downward/],
  ['web/src/ui/button.tsx', '../../../functions/src/platform/calls', /only domain/],
  ['web/src/features/console/people/table.tsx', '../money/table', /sibling/],
  ['web/src/features/exam/lobby.tsx', 'firebase/firestore', /console/],
  ['web/src/firebase/app.ts', 'reactfire', /console/],
  ['web/src/features/console/people/table.tsx', 'xlsx', /functions/],
])('%s may not import %s', (file, specifier, reason) => {
  expect(importProblem(file, specifier)).toMatch(reason);
});
