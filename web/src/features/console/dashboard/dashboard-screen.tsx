import { Screen } from '../screen';

export default function DashboardScreen() {
  return <Screen title="Dashboard" />;
}
