import { Screen } from '../screen';

export default function ResultsScreen() {
  return <Screen title="Results" />;
}
