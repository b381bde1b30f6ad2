import { useEffect, useRef } from 'react';
import { checkBank } from '@domain/exams/exam-calls';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { bankState } from './firestore';
import { useLiveDoc } from './live';

const loadSections = async () => (await call(checkBank, {})).sections;

/** Whether the bank can fill each section, asked again whenever the bank changes. */
export function useBankReadiness() {
  const loaded = useLoaded(loadSections);
  const { reload } = loaded;
  const state = useLiveDoc(bankState);
  const version = state === null ? 0 : state?.version;
  const checked = useRef(version);
  useEffect(() => {
    if (checked.current !== undefined && checked.current !== version) reload();
    checked.current = version;
  }, [version, reload]);
  return loaded;
}
