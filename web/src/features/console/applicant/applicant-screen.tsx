import { Screen } from '../screen';

export default function ApplicantScreen() {
  return <Screen title="Applicant" />;
}
