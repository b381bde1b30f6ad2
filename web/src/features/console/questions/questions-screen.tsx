import { Screen } from '../screen';

export default function QuestionsScreen() {
  return <Screen title="Questions" />;
}
