import { Page } from '@web/ui/page';

export default function Placeholder() {
  return <Page title="initial-exam" />;
}
