import {
  getFirestore,
  type CollectionReference,
  type DocumentSnapshot,
  type Query,
  type Timestamp,
} from 'firebase-admin/firestore';
import type { Advertisement } from '../../domain/drives/advertisement';
import type { Admin, Applicant } from '../../domain/people/applicant';
import type { QueryPlan } from '../../domain/people/applicant-filter';
import type { AnswerSheet, Marking, Paper } from '../../domain/exams/attempt';
import type { QuestionRecord } from '../../domain/questions/question-record';
import { SETTINGS_PATH, withDefaults, type Settings } from '../../domain/drives/settings';
import { app } from '../firebase-app';

export const db = getFirestore(app);

export function collectionOf<Data extends object>(path: string) {
  return db.collection(path) as CollectionReference<Data, Data>;
}

export const applicants = collectionOf<Applicant>('applicants');
export const admins = collectionOf<Admin>('admins');
export const advertisements = collectionOf<Advertisement>('advertisements');
export const questions = collectionOf<QuestionRecord>('questions');
export const papers = collectionOf<Paper>('papers');
export const answerSheets = collectionOf<AnswerSheet>('answerSheets');
export const markings = collectionOf<Marking>('markings');
/** A document for each roll number in use, so that none is given twice. */
export const rollNumbers = collectionOf('rollNumbers');

/** Read outside transactions, so that no candidate's request locks a shared document. */
export async function readSettings(): Promise<Settings> {
  return withDefaults((await db.doc(SETTINGS_PATH).get()).data());
}

export function applyPlan<Data extends object>(source: Query<Data, Data>, plan: QueryPlan) {
  const filtered = plan.where.reduce((query, condition) => query.where(...condition), source);
  return plan.orderBy.reduce((query, order) => query.orderBy(...order), filtered);
}

/** `expiresAt` is the one time not kept as a number: Firestore's TTL policies need a timestamp. */
export function expiryOf(snapshot: DocumentSnapshot): number {
  return (snapshot.get('expiresAt') as Timestamp).toMillis();
}
