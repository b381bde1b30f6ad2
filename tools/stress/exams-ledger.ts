/** An option's place as shown, or null for no answer. */
export type Choice = number | null;

interface Unconfirmed {
  choice: Choice;
  /** `fresh`: made while in control. `disputed`: the other device may have got there first. */
  standing: 'fresh' | 'replayed' | 'disputed';
}

interface DeviceNotes {
  unconfirmed: Map<number, Unconfirmed>;
  /** Questions that the other device chose for since this one lost control, and saw saved. */
  rivalChose: Set<number>;
  rivalSaved: Set<number>;
}

const blankNotes = (): DeviceNotes => ({
  unconfirmed: new Map(),
  rivalChose: new Set(),
  rivalSaved: new Set(),
});

export type DeviceNumber = 0 | 1;

/**
 * What the server may hold, judged only by what a candidate with two devices did and saw. It shares
 * no code with the portal.
 */
export function createLedger(questions: number) {
  const allowed = Array.from({ length: questions }, () => new Set<Choice>([null]));
  const notes = [blankNotes(), blankNotes()] as const;
  let inControl: DeviceNumber = 0;
  let confirmations = 0;
  const rival = () => notes[inControl === 0 ? 1 : 0];

  /** Throws if the server holds anything else. */
  function verify(held: Choice[]) {
    allowed.forEach((choices, question) => {
      const choice = held[question] ?? null;
      if (!choices.has(choice)) {
        const expected = JSON.stringify([...choices]);
        throw new Error(`Question ${question + 1} holds ${choice}, not one of ${expected}`);
      }
    });
  }

  return {
    verify,
    confirmations: () => confirmations,

    chose(device: DeviceNumber, question: number, choice: Choice) {
      notes[device].unconfirmed.set(question, { choice, standing: 'fresh' });
      if (device !== inControl) return;
      allowed[question]?.add(choice);
      rival().rivalChose.add(question);
    },

    tookControl(device: DeviceNumber) {
      inControl = device;
      const { unconfirmed, rivalChose, rivalSaved } = notes[device];
      for (const [question, { choice, standing }] of unconfirmed) {
        if (rivalSaved.has(question)) {
          unconfirmed.delete(question);
          continue;
        }
        const isDisputed = standing === 'disputed' || rivalChose.has(question);
        unconfirmed.set(question, { choice, standing: isDisputed ? 'disputed' : 'replayed' });
        allowed[question]?.add(choice);
        rival().rivalChose.add(question);
      }
      rivalChose.clear();
      rivalSaved.clear();
    },

    /** The device in control says that all is saved, and the server holds this. */
    sawSaved(held: Choice[]) {
      const { unconfirmed } = notes[inControl];
      for (const [question, { choice, standing }] of unconfirmed) {
        if (standing !== 'disputed') allowed[question] = new Set([choice]);
        if (standing === 'fresh') rival().rivalSaved.add(question);
        confirmations += 1;
      }
      unconfirmed.clear();
      verify(held);
      held.forEach((choice, question) => (allowed[question] = new Set([choice])));
    },
  };
}
