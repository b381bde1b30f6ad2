import type { Invoice, Payment } from '../../../domain/payments/ledger';
import { totalOf } from '../../../domain/payments/tax';
import { formatDate } from '../../../domain/time';
import type { Column } from '../../../platform/files/workbook';
import { invoices, payments } from '../records';

interface Line {
  what: string;
  paise: number;
  paymentId?: string;
  number?: string | null;
}

export const AGREEMENT_COLUMNS: Column<Line>[] = [
  { header: 'Line', width: 70, value: ({ what }) => what },
  { header: 'Payment ID', width: 22, value: ({ paymentId }) => paymentId },
  { header: 'Invoice', width: 20, value: ({ number }) => number },
  { header: 'Amount', kind: 'paise', value: ({ paise }) => paise },
];

/**
 * Razorpay dates a payment by its beginning, and an invoice is dated by its capture, which can be
 * in the next month. This names each row that is on only one of the two sheets.
 */
export class SheetAgreement {
  private readonly onlyInvoiced = new Map<string, Omit<Line, 'what'>>();
  private readonly onlyPaid: Payment[] = [];
  private invoicedPaise = 0;
  private capturedPaise = 0;

  async *noteInvoices(documents: AsyncIterable<Invoice>): AsyncGenerator<Invoice> {
    for await (const invoice of documents) {
      const { paymentId, number, split } = invoice;
      this.onlyInvoiced.set(paymentId, { paymentId, number, paise: totalOf(split) });
      this.invoicedPaise += totalOf(split);
      yield invoice;
    }
  }

  /** After the invoices. */
  async *notePayments(entries: AsyncIterable<Payment>): AsyncGenerator<Payment> {
    for await (const payment of entries) {
      if (!this.onlyInvoiced.delete(payment.id)) this.onlyPaid.push(payment);
      this.capturedPaise += payment.amountPaise;
      yield payment;
    }
  }

  /** From one sheet's total to the other's. */
  async *lines(): AsyncGenerator<Line> {
    yield { what: 'Captured, on the Payments sheet', paise: this.capturedPaise };
    for (const { id: paymentId, use, amountPaise } of this.onlyPaid) {
      const invoice = use === 'fee' ? (await invoices.doc(paymentId).get()).data() : undefined;
      const what = !invoice
        ? 'Less: could not be used, so it has no invoice and is returned in full'
        : invoice.issuedAt
          ? `Less: begun in this period, but invoiced on ${formatDate(invoice.issuedAt)}`
          : 'Less: its invoice is still being numbered';
      yield { what, paymentId, number: invoice?.number, paise: -amountPaise };
    }
    for (const [paymentId, line] of this.onlyInvoiced) {
      const begunAt = (await payments.doc(paymentId).get()).data()?.createdAt;
      const begun = begunAt ? `begun on ${formatDate(begunAt)}` : 'not in the ledger';
      yield { ...line, what: `Add: invoiced in this period, but ${begun}` };
    }
    yield { what: 'Total, on the Invoices sheet', paise: this.invoicedPaise };
  }
}
