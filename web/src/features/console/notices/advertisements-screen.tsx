import { Screen } from '../screen';

export default function AdvertisementsScreen() {
  return <Screen title="Advertisements" />;
}
