import { Screen } from '../screen';

export default function EnquiriesScreen() {
  return <Screen title="Enquiries" />;
}
