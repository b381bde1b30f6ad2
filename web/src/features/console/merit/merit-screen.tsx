import { Screen } from '../screen';

export default function MeritScreen() {
  return <Screen title="Merit" />;
}
