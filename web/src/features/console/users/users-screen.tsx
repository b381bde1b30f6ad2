import { Screen } from '../screen';

export default function UsersScreen() {
  return <Screen title="Users" />;
}
