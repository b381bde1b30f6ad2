import { useState, type JSX } from 'react';
import {
  enquiryShape,
  sendEnquiry,
  sendOwnEnquiry,
  type EnquiryInput,
} from '@domain/messages/enquiry-calls';
import { defineText } from '@domain/text/language';
import { call } from '@web/firebase/calls';
import { asFailure } from '@web/firebase/failure';
import { useSession } from '@web/firebase/session';
import { useSettings } from '@web/firebase/settings';
import { Card } from '@web/ui/layout/card';
import { Facts } from '@web/ui/layout/facts';
import { EmailInput, Form, PhoneInput, TextArea, TextInput } from '@web/ui/forms/fields';
import { useLanguage, useText } from '@web/ui/text/language';
import { Actions, Column, FieldGrid } from '@web/ui/layout/stacks';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { Section } from '@web/ui/layout/section';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm, type Typed } from '@web/ui/forms/use-checked-form';
import { useDraft } from '@web/ui/forms/use-draft';

const contactText = defineText(
  {
    title: 'Contact Us',
    lead: 'We reply within 24 to 48 hours.',
    firstName: 'First name',
    lastName: 'Last name',
    email: 'Email',
    phone: 'Phone',
    message: 'Message',
    messageHint: 'If you have applied, give your Application ID. Never send your password.',
    signedInHint: (name: string) =>
      `This is sent as ${name}, who is signed in. Never send your password.`,
    send: 'Send message',
    sent: 'We have received your email, we will get back to you shortly',
    reference: (reference: string) => `Your reference is ${reference}.`,
    failed: 'Your email could not be sent at the moment, Please try after sometime',
    support: 'Support',
    organisation: 'Organisation',
    address: 'Address',
  },
  {
    title: 'संपर्क करें',
    lead: 'हम 24 से 48 घंटे में उत्तर देते हैं।',
    firstName: 'नाम',
    lastName: 'उपनाम',
    email: 'ईमेल',
    phone: 'फ़ोन',
    message: 'संदेश',
    messageHint: 'आवेदन कर चुके हों तो अपनी आवेदन आईडी लिखें। पासवर्ड कभी न भेजें।',
    signedInHint: (name) => `यह संदेश ${name} के खाते से जाएगा, जो साइन इन है। पासवर्ड कभी न भेजें।`,
    send: 'संदेश भेजें',
    sent: 'आपका संदेश हमें मिल गया है, हम जल्द ही उत्तर देंगे',
    reference: (reference) => `आपकी संदर्भ संख्या ${reference} है।`,
    failed: 'अभी आपका संदेश नहीं भेजा जा सका, कृपया कुछ देर बाद कोशिश करें',
    support: 'सहायता',
    organisation: 'संस्था',
    address: 'पता',
  },
);

function SupportDetails() {
  const text = useText(contactText);
  const { name, address, supportEmail, supportPhone } = useSettings().organisation;
  const facts: [string, string | JSX.Element][] = [
    [text.organisation, name],
    [text.email, supportEmail && <a href={`mailto:${supportEmail}`}>{supportEmail}</a>],
    [text.phone, supportPhone],
    [text.address, address],
  ];
  return (
    <Section title={text.support}>
      <Facts facts={facts.filter(([, value]) => value)} />
    </Section>
  );
}

/** Someone whose session has ended may be writing about just that, so their message still goes. */
function sendAsCandidate(enquiry: EnquiryInput) {
  return call(sendOwnEnquiry, enquiry).catch((error: unknown) => {
    if (asFailure(error).reason !== 'signed-out') throw error;
    return call(sendEnquiry, enquiry);
  });
}

export default function ContactPage() {
  const text = useText(contactText);
  const language = useLanguage();
  const session = useSession();
  const sender = session?.role === 'user' && session.applicant;
  const form = useCheckedForm(enquiryShape);
  const clear = useDraft('enquiry', form);
  const [reference, setReference] = useState<string>();
  const send = useAction(async (requestId, typed: Typed<ReturnType<typeof enquiryShape>>) => {
    setReference(undefined);
    const enquiry = { ...typed, requestId, language };
    const reply = await (sender ? sendAsCandidate(enquiry) : call(sendEnquiry, enquiry));
    setReference(reply.reference);
    clear();
  });
  return (
    <Page title={text.title} lead={text.lead} width="wide">
      <Column sx={{ gridTemplateColumns: { md: '2fr 1fr' }, alignItems: 'start' }}>
        <Card>
          <Form {...form.submittingTo(send.run)}>
            <FieldGrid>
              <TextInput
                label={text.firstName}
                autoComplete="given-name"
                {...form.field('firstName')}
              />
              <TextInput
                label={text.lastName}
                autoComplete="family-name"
                {...form.field('lastName')}
              />
              <EmailInput label={text.email} {...form.field('email')} />
              <PhoneInput label={text.phone} {...form.field('phone')} />
            </FieldGrid>
            <TextArea
              label={text.message}
              hint={sender ? text.signedInHint(sender.fullname) : text.messageHint}
              {...form.field('message')}
            />
            <FailureNote failure={send.failure} whenUnreachable={text.failed} />
            {reference && (
              <Note tone="success" role="alert" title={text.sent}>
                {text.reference(reference)}
              </Note>
            )}
            <Actions>
              <SubmitButton isBusy={send.isBusy}>{text.send}</SubmitButton>
            </Actions>
          </Form>
        </Card>
        <SupportDetails />
      </Column>
    </Page>
  );
}
