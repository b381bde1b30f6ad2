import { useCallback } from 'react';
import { useLocation } from 'react-router-dom';
import { inLanguage, type Localised } from '@domain/text/language';
import { loadPublicReads } from '@web/firebase/settings';
import { useLoaded } from '@web/firebase/use-loaded';
import { Card } from '@web/ui/layout/card';
import { useLanguage } from '@web/ui/text/language';
import { Page } from '@web/ui/layout/page';
import { DEFAULT_PAGE_BODIES, PAGE_SLUGS, PAGE_TITLES } from '@web/ui/text/page-bodies';
import { PageBody } from '@web/ui/text/page-body';
import { Failed } from '@web/ui/feedback/states';

export default function InformationPage() {
  const language = useLanguage();
  const path = useLocation().pathname.toLowerCase();
  const slug = PAGE_SLUGS.find((one) => path.includes(one)) ?? 'aboutus';
  const {
    data: edited,
    failure,
    reload,
  } = useLoaded(
    useCallback(async () => {
      const { readDocument } = await loadPublicReads();
      return readDocument<{ body: Localised; deleted: boolean }>(`pages/${slug}`);
    }, [slug]),
  );
  const body = edited && !edited.deleted ? edited.body : DEFAULT_PAGE_BODIES[slug];
  return (
    <Page title={PAGE_TITLES[slug][language]}>
      {/* The built-in text may not be the policy in force, so it must not stand in for good. */}
      {failure ? (
        <Failed failure={failure} onRetry={reload} />
      ) : (
        <Card>
          <PageBody body={inLanguage(body, language)} />
        </Card>
      )}
    </Page>
  );
}
