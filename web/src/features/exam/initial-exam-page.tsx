import { Exam } from './exam';

export default function InitialExamPage() {
  return <Exam kind="initial" />;
}
