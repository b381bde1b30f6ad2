import { Exam } from './exam';

export default function FinalExamPage() {
  return <Exam kind="final" />;
}
