import { Screen } from '../screen';

export default function QualityScreen() {
  return <Screen title="Quality" />;
}
