import { expect, test } from 'vitest';
import { newCycle } from '../people/cycle';
import { creditFor, refundOffer, withFeeCarriedAgain, withFeeWithdrawn } from './refund-rules';
import { splitTax, untaxed } from './tax';
import { HOUR } from '../time';

const cycle = { status: 'finalExamComplete', holds: [], attempts: { final: { endedAt: 1000 } } };
const invoice = { split: splitTax(23600, 18, false) };
const paid = {
  order: { refundWindowHours: 3 },
  payment: { amountPaise: 23600, gatewayChargePaise: 557 },
  invoice,
};

test('the offer stands to the last millisecond of the window, and never on a hold', () => {
  expect(refundOffer(cycle, paid, 1000 + 3 * HOUR)).toMatchObject({ amountPaise: 19443 });
  expect(refundOffer(cycle, paid, 1001 + 3 * HOUR)).toBeNull();
  expect(refundOffer({ ...cycle, holds: ['disqualified'] }, paid, 1000)).toBeNull();
});

test('no GST is kept back where none was charged, and under a rupee is not offered', () => {
  expect(refundOffer(cycle, { ...paid, invoice: { split: untaxed(23600) } }, 1000)).toMatchObject({
    amountPaise: 23043,
  });
  const rupee = {
    payment: { amountPaise: 100, gatewayChargePaise: 2 },
    invoice: { split: untaxed(100) },
  };
  expect(refundOffer(cycle, { ...paid, ...rupee }, 1000)).toBeNull();
});

test('credit notes together never exceed their invoice', () => {
  const request = { origin: 'request', amountPaise: 19443 };
  const credited = creditFor(request, invoice, []);
  expect(credited).toEqual(untaxed(19443));
  const dispute = { origin: 'dispute', amountPaise: 23600 };
  expect(creditFor(dispute, invoice, [{ credited }])).toEqual({
    taxable: 557,
    cgst: 0,
    sgst: 0,
    igst: 3600,
  });
});

test('a carried fee is due again while it is withdrawn, and comes back if that comes to nothing', () => {
  const fee = { kind: 'paid', paymentId: 'pay_1', amountPaise: 23600, settledAt: 1 };
  const follow = ([past, present], isWithdrawn) => {
    const before = withFeeWithdrawn(past, 'pay_1', isWithdrawn);
    return [
      before,
      withFeeCarriedAgain(withFeeWithdrawn(present, 'pay_1', isWithdrawn), before, 'pay_1'),
    ];
  };
  const unused = { ...newCycle(0), status: 'PaymentSuccess', fee };
  const carried = [unused, newCycle(HOUR, unused)];
  expect(follow(carried, true)[1].fee).toBeNull();
  expect(follow(follow(carried, true), false)).toEqual(carried);
});
