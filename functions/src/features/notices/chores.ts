import { filesOf, type Notice } from '../../domain/drives/advertisement';
import { DAY, istDay, MINUTE } from '../../domain/time';
import { openBucket } from '../../platform/files/bucket';
import type { Chore } from '../../platform/background/chores';
import { collectionOf } from '../../platform/database/firestore';
import { advertisements } from '../../records/collections';

/** A younger file may belong to a save that is still under way. */
const LEAST_AGE = DAY;
/** An older file with no record at all suggests a database that is being restored, so it stays. */
const MOST_AGE_WITHOUT_RECORD = 4 * DAY;
/** A merit list's file is neither. */
const PICTURE_OR_PDF = /^public\/([^/]+)\/[^/]+\.(?:jpg|pdf)$/;

/** The console removes what a save leaves unused, unless its tab is closed first. */
const deleteUnusedNoticeFiles: Chore = {
  name: 'deleteUnusedNoticeFiles',
  async run({ now }) {
    // Only in the first minute of a day. If that run is missed, the next day's does its work.
    if (istDay(now - MINUTE) === istDay(now)) return;
    const [files] = await (await openBucket()).getFiles({ prefix: 'public/' });
    const found = await Promise.all([advertisements.get(), collectionOf<Notice>('results').get()]);
    const notices = new Map(
      found.flatMap(({ docs }) => docs.map((doc): [string, Notice] => [doc.id, doc.data()])),
    );
    const unused = files.filter(({ name, metadata }) => {
      const recordId = PICTURE_OR_PDF.exec(name)?.[1];
      const age = now - Date.parse(metadata.timeCreated ?? '');
      if (!recordId || !(age >= LEAST_AGE)) return false;
      const notice = notices.get(recordId);
      return notice ? !filesOf(notice).includes(name) : age < MOST_AGE_WITHOUT_RECORD;
    });
    await Promise.all(unused.map((file) => file.delete({ ignoreNotFound: true })));
  },
};

export const noticeChores: Chore[] = [deleteUnusedNoticeFiles];
