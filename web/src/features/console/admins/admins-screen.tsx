import { Screen } from '../screen';

export default function AdminsScreen() {
  return <Screen title="Admins" />;
}
