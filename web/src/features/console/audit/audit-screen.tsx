import { Screen } from '../screen';

export default function AuditScreen() {
  return <Screen title="Audit" />;
}
