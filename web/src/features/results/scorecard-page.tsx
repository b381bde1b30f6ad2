import { useCallback } from 'react';
import WaitingIcon from '@mui/icons-material/HourglassTopRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Link } from 'react-router-dom';
import { defineText } from '@domain/text/language';
import {
  rankedCount,
  type MeritList,
  type Scorecard,
  type Placing,
} from '@domain/merit/merit-list';
import { formatNumber } from '@domain/text/number-text';
import { QUESTION_TYPES } from '@domain/questions/question';
import { weightedTotal } from '@domain/merit/ranking';
import { formatDate } from '@domain/time';
import { useApplicant } from '@web/firebase/session';
import { useLoaded } from '@web/firebase/use-loaded';
import { Card } from '@web/ui/layout/card';
import { useLanguage, useText } from '@web/ui/text/language';
import { Actions, Column } from '@web/ui/layout/stacks';
import { Note } from '@web/ui/feedback/note';
import { OUTCOME_TONES } from '@web/ui/recruitment/outcome-badge';
import { Page } from '@web/ui/layout/page';
import { sectionNames } from '@web/ui/recruitment/section-names';
import { Empty, WhenLoaded } from '@web/ui/feedback/states';
import { ListRules } from './list-rules';
import { listText } from './list-text';
import { PlainTable } from './plain-table';
import { PrintButton } from './print-button';
import { VersionNotes } from './version-notes';

const cardText = defineText(
  {
    none: 'No scorecard yet',
    noneYet:
      'Once you have finished the final exam and a merit list for your post is published, your scorecard appears here. We will tell you by SMS and e-mail.',
    outOf: (count: string) => `of ${count}`,
    percentile: 'Percentile',
    percentileMeans:
      'Your percentile is the share of candidates who ranked level with you or below.',
    section: 'Section',
    marks: 'Marks',
    weight: 'Weight',
    total: 'Total',
    seeList: 'See the merit list',
    removed: 'Your score is not on this version of the list',
    removedWhy:
      'That happens after a refund, a disqualification or a voided attempt, or when an earlier score of yours counts instead. If you think it is a mistake, please write to us.',
    contact: 'Contact Us',
    meanings: {
      selected: 'Congratulations! Your rank is within the vacancies for this post.',
      waiting: 'You may be called if a selected candidate does not join.',
      qualified:
        'You met the cut-offs, but your rank is beyond the vacancies and the waiting list.',
      belowCutOff: 'Your marks did not reach a cut-off for this post.',
    },
  },
  {
    none: 'अभी कोई स्कोरकार्ड नहीं',
    noneYet:
      'अंतिम परीक्षा देने और आपके पद की मेरिट सूची प्रकाशित होने के बाद आपका स्कोरकार्ड यहाँ दिखेगा। हम आपको SMS और ई-मेल से बताएँगे।',
    outOf: (count) => `${count} में से`,
    percentile: 'पर्सेंटाइल',
    percentileMeans: 'पर्सेंटाइल उन उम्मीदवारों का प्रतिशत है जिनकी रैंक आपके बराबर या आपसे नीचे है।',
    section: 'खंड',
    marks: 'अंक',
    weight: 'भार',
    total: 'कुल',
    seeList: 'मेरिट सूची देखें',
    removed: 'सूची के इस संस्करण में आपके अंक शामिल नहीं हैं',
    removedWhy:
      'ऐसा रिफ़ंड, अयोग्य ठहराए जाने या प्रयास रद्द होने पर होता है, या जब आपके पहले के अंक गिने जाते हैं। आपको यह ग़लती लगे तो हमें लिखें।',
    contact: 'संपर्क करें',
    meanings: {
      selected: 'बधाई! आपकी रैंक इस पद की रिक्तियों के भीतर है।',
      waiting: 'किसी चयनित उम्मीदवार के न आने पर आपको बुलाया जा सकता है।',
      qualified: 'आपने कट-ऑफ़ पार किया, पर आपकी रैंक रिक्तियों और प्रतीक्षा सूची से बाहर है।',
      belowCutOff: 'आपके अंक इस पद के किसी कट-ऑफ़ तक नहीं पहुँचे।',
    },
  },
);

/** The latest scorecard for each post with its list, newest first. */
async function readScorecards(applicantId: string) {
  const [{ readMeritList, readWhere }, { auth }] = await Promise.all([
    import('./result-reads'),
    import('@web/firebase/auth'),
  ]);
  await auth.authStateReady();
  const cards = await readWhere<Scorecard>('scorecards', { applicantId });
  const latest = new Map(
    cards.sort((a, b) => a.version - b.version).map((card) => [card.postId, card]),
  );
  const found = await Promise.all(
    [...latest.values()].map(async ({ listId, standing }) => {
      const list = await readMeritList(listId);
      return list ? [{ list, standing }] : [];
    }),
  );
  return found.flat().sort((a, b) => b.list.publishedAt - a.list.publishedAt);
}

function Headline({ label, value, remark }: { label: string; value: string; remark?: string }) {
  return (
    <div>
      <Box component="dt" sx={{ fontSize: '0.8125rem', fontWeight: 600 }}>
        {label}
      </Box>
      <Box component="dd" sx={{ m: 0, fontSize: '0.875rem' }}>
        <Box component="b" sx={{ fontSize: '2rem', lineHeight: 1.2 }}>
          {value}
        </Box>{' '}
        {remark}
      </Box>
    </div>
  );
}

function PlacingDetails({ list, standing }: { list: MeritList; standing: Placing }) {
  const text = { ...useText(listText), ...useText(cardText) };
  const names = useText(sectionNames);
  const { weights } = list.rules;
  const { outcome, rank, percentile, marks, total } = standing;
  return (
    <>
      <Column style={OUTCOME_TONES[outcome]} sx={{ gap: 2, p: 2.5, borderRadius: '12px' }}>
        <div>
          <Typography variant="h2" component="p">
            {text.outcomes[outcome]}
          </Typography>
          <Typography color="textPrimary">{text.meanings[outcome]}</Typography>
        </div>
        <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', gap: '12px 40px', m: 0 }}>
          <Headline
            label={text.rank}
            value={formatNumber(rank)}
            remark={text.outOf(formatNumber(rankedCount(list.counts)))}
          />
          <Headline label={text.percentile} value={percentile.toFixed(2)} />
        </Box>
      </Column>
      <PlainTable>
        <thead>
          <tr>
            <th scope="col">{text.section}</th>
            <th scope="col">{text.weight}</th>
            <th scope="col">{text.marks}</th>
          </tr>
        </thead>
        <tbody>
          {QUESTION_TYPES.filter((type) => list.maxima[type] > 0).map((type) => (
            <tr key={type}>
              <th scope="row">{names[type]}</th>
              <td>{`× ${weights[type]}`}</td>
              <td style={{ whiteSpace: 'nowrap' }}>{`${marks[type]} / ${list.maxima[type]}`}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{text.total}</th>
            <td colSpan={2}>{`${total} / ${weightedTotal(list.maxima, weights)}`}</td>
          </tr>
        </tfoot>
      </PlainTable>
      <Typography variant="body2" color="textSecondary">
        {text.percentileMeans}
      </Typography>
    </>
  );
}

function PostScorecard({ list, standing }: { list: MeritList; standing: Placing | null }) {
  const text = { ...useText(listText), ...useText(cardText) };
  const date = formatDate(list.publishedAt, useLanguage());
  return (
    <Card as="section" aria-label={list.postName} sx={{ breakInside: 'avoid' }}>
      <Column>
        <div>
          <Typography variant="h2">{list.postName}</Typography>
          <Typography variant="body2" color="textSecondary">
            {`${list.advertisementTitle} · ${text.version(list.version)} · ${text.published(date)}`}
          </Typography>
        </div>
        <VersionNotes list={list} />
        {standing ? (
          <>
            <PlacingDetails list={list} standing={standing} />
            <ListRules list={list} />
          </>
        ) : (
          <Note tone="warning" title={text.removed}>
            {text.removedWhy} <Link to="/contactus">{text.contact}</Link>
          </Note>
        )}
        <Actions data-screen-only>
          <Button variant="contained" component={Link} to={`/allresults/${list.id}`}>
            {text.seeList}
          </Button>
          <PrintButton />
        </Actions>
      </Column>
    </Card>
  );
}

export default function ScorecardPage() {
  const text = { ...useText(listText), ...useText(cardText) };
  const { id, fullname, rollNumber } = useApplicant();
  const loaded = useLoaded(useCallback(() => readScorecards(id), [id]));
  return (
    <Page title={text.myScorecard} lead={`${fullname} · ${text.rollNumber} ${rollNumber}`}>
      <WhenLoaded loaded={loaded}>
        {(cards) =>
          cards.length === 0 ? (
            <Empty icon={<WaitingIcon />} title={text.none}>
              {text.noneYet}
            </Empty>
          ) : (
            cards.map((card) => <PostScorecard key={card.list.id} {...card} />)
          )
        }
      </WhenLoaded>
    </Page>
  );
}
