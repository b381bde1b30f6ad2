import { Screen } from '../screen';

export default function PaymentsScreen() {
  return <Screen title="Payments" />;
}
