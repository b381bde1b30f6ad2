import { expect } from '@playwright/test';
import { MINUTE } from '../../functions/src/domain/time';
import type { Device } from './exams-device';
import { doubleTapOnto, failStorage, fillStorage } from './exams-faults';

interface Sitting {
  device: Device;
  /** Changes one answer on that device, and notes it in the ledger. */
  change: () => Promise<void>;
  /** Throws unless the server holds every choice made so far. */
  expectAllArrived: () => Promise<void>;
  /** One of the portal's other pages. */
  elsewhere: string;
}

async function changeAndSave({ device, change, expectAllArrived }: Sitting) {
  await device.setOffline(false);
  await change();
  await device.savedMark().waitFor();
  await expectAllArrived();
}

const reload = (device: Device) => device.page().reload().then(device.paperShown);

/** Faults of several steps. Each leaves the paper on the screen, and the device in working order. */
export const MISHAPS = {
  async 'return on another page'({ device, change, expectAllArrived, elsewhere }: Sitting) {
    const room = device.page().url();
    await device.setOffline(true);
    await change();
    await device.comeBackAt(elsewhere);
    const waiting = () =>
      device.page().evaluate(() => localStorage.getItem('chayan.unsent-answers'));
    await expect.poll(waiting, { timeout: MINUTE }).toBe('0');
    await expectAllArrived();
    await device.page().goto(room);
    await device.paperShown();
  },

  async 'double tap'({ device }: Sitting) {
    const inDialog = (name: string) =>
      device.page().getByRole('dialog').getByRole('button', { name });
    await doubleTapOnto(device.button('Submit Quiz'), inDialog('Submit Quiz'));
    // The second of these falls on the paper, where the ledger would find any choice that it made.
    await inDialog('Keep answering').dblclick();
  },

  async 'failing storage'(sitting: Sitting) {
    const page = sitting.device.page();
    const warning = page.getByText('storage is full or blocked');
    const mend = await failStorage(page);
    await changeAndSave(sitting);
    await warning.waitFor();
    await mend();
    await sitting.change();
    await warning.waitFor({ state: 'hidden' });
  },

  async 'full storage'(sitting: Sitting) {
    const free = await fillStorage(sitting.device.page());
    await changeAndSave(sitting);
    await reload(sitting.device);
    await changeAndSave(sitting);
    await free();
    await reload(sitting.device);
  },
};
