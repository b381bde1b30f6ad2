import { Screen } from '../screen';

export default function SettingsScreen() {
  return <Screen title="Settings" />;
}
