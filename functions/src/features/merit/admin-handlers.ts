import pLimit from 'p-limit';
import {
  analyseQuestions,
  applyRegrade,
  exportMeritList,
  previewMeritList,
  previewRegrade,
  publishMeritList,
  rankPost,
  resumeNotifying,
} from '../../domain/merit/merit-calls';
import { handle, type Handler } from '../../platform/calls/dispatch';
import { startJob } from '../../platform/background/jobs';
import { startExport } from '../../platform/files/workbook-export';
import { listExport } from './export-list';
import { gatheringJob, readPost } from './gather-scores';
import { meritLists, readList } from './merit-records';
import { restartNotifying } from './notify-candidates';
import { previewList } from './preview-list';
import { startPublishing } from './publish-list';
import { analysingJob } from './question-stats';
import { regradeOf } from './regrade-bank';
import { previewingJob, startRegrade } from './regrade-jobs';

/** Ranking holds a whole list in memory, and an admin who is typing asks for one after another. */
const oneAtATime = pLimit(1);

export const meritHandlers: Handler<'admin'>[] = [
  handle(rankPost, async ({ requestId, ...params }, { caller, now }) => {
    await readPost(params);
    return startJob(gatheringJob, { requestId, params, startedBy: caller.id, now });
  }),
  handle(previewMeritList, ({ postId, rules, firstRow }) =>
    oneAtATime(previewList, postId, rules, firstRow),
  ),
  handle(publishMeritList, (input, context) => oneAtATime(startPublishing, input, context)),
  handle(resumeNotifying, restartNotifying),
  handle(exportMeritList, async ({ requestId, listId }, context) => {
    await readList(listId);
    const params = { listId };
    return startExport(listExport, { requestId, params, collection: meritLists.id }, context);
  }),
  handle(analyseQuestions, ({ requestId }, { caller, now }) =>
    startJob(analysingJob, { requestId, params: {}, startedBy: caller.id, now }),
  ),
  handle(previewRegrade, async ({ requestId, questionId, ...asked }, { caller, now }) => {
    const params = await regradeOf(questionId, asked);
    return startJob(previewingJob, { requestId, params, startedBy: caller.id, now });
  }),
  handle(applyRegrade, startRegrade),
];
