import { memo, useDeferredValue } from 'react';
import SavedIcon from '@mui/icons-material/CloudDoneRounded';
import OfflineIcon from '@mui/icons-material/CloudOffRounded';
import SendingIcon from '@mui/icons-material/CloudUploadOutlined';
import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import type { ExamKind } from '@domain/exams/attempt';
import { setApplicant } from '@web/firebase/session';
import { useText } from '@web/ui/text/language';
import { Actions, Gutter } from '@web/ui/layout/stacks';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { SignOutButton } from '@web/ui/account/sign-out-button';
import { commonText, Failed } from '@web/ui/feedback/states';
import { useHasPainted } from '@web/ui/layout/use-has-painted';
import { Countdown, TimeWarning } from './countdown';
import { examTitles, roomText } from '../exam-text';
import { Interruption } from './interruption';
import { choose, toggleFlag, waitingCount } from '../device/journal';
import { PaperView } from './paper-view';
import { RoomFrame } from './room-frame';
import type { Sitting, SittingState } from '../attempt/sitting';

interface PartProps<Phase extends SittingState['phase'] = SittingState['phase']> {
  sitting: Sitting;
  state: SittingState & { phase: Phase };
}

const Narrow = styled(Gutter)({ maxWidth: 560, paddingBlock: 'min(6vw, 64px)' });

/** The same element each time, which React then does not redraw with the paper. */
const EXIT = <SignOutButton />;

function SaveStatus({ waiting, isOffline }: { waiting: number; isOffline: boolean }) {
  const text = useText(roomText);
  const Icon = waiting === 0 ? SavedIcon : isOffline ? OfflineIcon : SendingIcon;
  return (
    <>
      <Icon sx={{ color: waiting === 0 ? '#8fe0b2' : '#ffd9a8' }} />
      <span>{waiting === 0 ? text.saved : text.waiting(waiting)}</span>
    </>
  );
}

function OpenPaper({ sitting, state }: PartProps<'open' | 'loading'>) {
  const text = useText(roomText);
  const { close } = useText(commonText);
  const { failure } = state;
  const { journal, questions } = state.phase === 'open' ? state : {};
  const { act } = sitting;
  const numbers =
    journal?.sheet.slots.flatMap((slot, index) =>
      journal.overruled.includes(slot) ? index + 1 : [],
    ) ?? [];
  return (
    <PaperView
      questions={questions}
      answers={journal?.sheet}
      at={journal?.at}
      onGo={(at) => act((now) => ({ ...now, at }))}
      onChoose={(slot, position) => act((now) => choose(now, slot, position))}
      onFlag={(slot) => act((now) => toggleFlag(now, slot))}
      onSubmit={() => act((now) => ({ ...now, isSubmitted: true }))}
      report={
        numbers.length > 0 && (
          <Note tone="warning" role="alert">
            <div>{text.overruled(numbers.join(', '))}</div>
            <Button onClick={() => act((now) => ({ ...now, overruled: [] }))} sx={{ ml: -2.25 }}>
              {close}
            </Button>
          </Note>
        )
      }
      notices={
        <>
          <TimeWarning sitting={sitting} />
          <div role="status">{failure && <p>{text.offline}</p>}</div>
        </>
      }
      exit={EXIT}
    />
  );
}

function Submitting({ title, state }: { title: string; state: PartProps<'open'>['state'] }) {
  const text = useText(roomText);
  const { journal, failure } = state;
  const waiting = waitingCount(journal);
  return (
    <Page title={title} width="narrow">
      <Interruption title={journal.isSubmitted ? text.submitting : text.timeUp}>
        <div>{text.keepOpen}</div>
        <div role="status">
          {failure && (
            <Note tone="warning">
              <div>{text.stillTrying}</div>
              {waiting > 0 && <div>{text.stillHere(waiting)}</div>}
            </Note>
          )}
        </div>
      </Interruption>
    </Page>
  );
}

function Elsewhere({ sitting, state }: PartProps<'other-tab' | 'other-device'>) {
  const text = useText(roomText);
  const waiting = 'journal' in state ? waitingCount(state.journal) : 0;
  return (
    <Interruption title={state.phase === 'other-tab' ? text.otherTab : text.otherDevice}>
      <div>{text.onePlace}</div>
      {waiting > 0 && <Note tone="warning">{text.stillHere(waiting)}</Note>}
      <FailureNote failure={state.failure} />
      <Actions>
        <Button variant="contained" onClick={sitting.continueHere}>
          {text.continueHere}
        </Button>
        <SignOutButton />
      </Actions>
    </Interruption>
  );
}

function Ended({ state: { applicant, isVoided, uncounted } }: Omit<PartProps<'ended'>, 'sitting'>) {
  const text = useText(roomText);
  const { next } = useText(commonText);
  return (
    <Interruption title={isVoided ? text.voided : text.ended}>
      <div>{isVoided ? text.sitAgain : text.uncounted(uncounted)}</div>
      <Actions>
        <Button variant="contained" onClick={() => setApplicant(applicant)}>
          {next}
        </Button>
      </Actions>
    </Interruption>
  );
}

function RoomBody({ sitting, state }: PartProps) {
  switch (state.phase) {
    case 'open':
      return <OpenPaper sitting={sitting} state={state} />;
    case 'other-tab':
    case 'other-device':
      return (
        <Narrow>
          <Elsewhere sitting={sitting} state={state} />
        </Narrow>
      );
    case 'ended':
      return (
        <Narrow>
          <Ended state={state} />
        </Narrow>
      );
    case 'loading':
      return state.failure ? (
        <Narrow>
          <Failed failure={state.failure} onRetry={sitting.retry} />
        </Narrow>
      ) : (
        <OpenPaper sitting={sitting} state={state} />
      );
  }
}

const isSubmitted = (state: SittingState) => state.phase === 'open' && state.journal.isSubmitted;

/** Redrawing a paper that is about to be taken away would only hold up the request. */
const BodyUntilSubmitted = memo(RoomBody, (_, next) => isSubmitted(next.state));

export const Room = memo(function Room({ kind, sitting }: { kind: ExamKind; sitting: Sitting }) {
  const state = sitting.useState();
  // The clock is running, so the first question is drawn a frame before the bar's contents.
  const hasPainted = useHasPainted('journal' in state);
  const journal = hasPainted && 'journal' in state ? state.journal : undefined;
  const title = useText(examTitles)[kind];
  // Deferred, so that the request leaves first and the site's frame is drawn while it travels.
  const isOver = useDeferredValue(sitting.isTimeUp.useValue() || isSubmitted(state));
  if (isOver && state.phase === 'open') return <Submitting title={title} state={state} />;
  return (
    <RoomFrame
      title={title}
      status={
        journal && <SaveStatus waiting={waitingCount(journal)} isOffline={Boolean(state.failure)} />
      }
      clock={journal && <Countdown sitting={sitting} deadline={journal.sheet.deadline} />}
    >
      <BodyUntilSubmitted sitting={sitting} state={state} />
    </RoomFrame>
  );
});
