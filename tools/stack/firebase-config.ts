import deployed from '../../firebase.json';
import type { StackAddresses } from './addresses';
import { HOST, type Ports } from './ports';

/** The deployed policy, with each outside service's place taken by what serves it locally. */
function localPolicy(policy: string, addresses: StackAddresses): string {
  const localOrigins: Record<string, string> = {
    'https://identitytoolkit.googleapis.com': addresses.authUrl,
    'https://firestore.googleapis.com': addresses.firestoreUrl,
    'https://firebasestorage.googleapis.com': addresses.storageUrl,
    'https://*.razorpay.com': addresses.razorpayUrl,
  };
  return policy.replace(/https:[^\s;]+/g, (source) => localOrigins[source] ?? '');
}

/** The project's firebase.json, on one stack's ports. */
export function localFirebaseConfig(ports: Ports, addresses: StackAddresses, functions: boolean) {
  const at = (port: number) => ({ host: HOST, port });
  const { headers, rewrites } = deployed.hosting;
  return {
    ...deployed,
    functions: functions ? deployed.functions : undefined,
    hosting: {
      ...deployed.hosting,
      // Without the Functions emulator, Hosting would send these to the cloud.
      rewrites: rewrites.filter((rewrite) => functions || !rewrite.function),
      headers: headers.map((rule) => ({
        ...rule,
        headers: rule.headers.map(({ key, value }) => ({
          key,
          value: key === 'Content-Security-Policy' ? localPolicy(value, addresses) : value,
        })),
      })),
    },
    emulators: {
      auth: at(ports.auth),
      firestore: { ...at(ports.firestore), websocketPort: ports.firestoreWebsocket },
      storage: at(ports.storage),
      hosting: at(Number(new URL(addresses.hostingUrl).port)),
      hub: at(ports.hub),
      logging: at(ports.logging),
      ...(functions && {
        functions: at(ports.functions),
        eventarc: at(ports.eventarc),
        tasks: at(ports.tasks),
      }),
      ui: { enabled: false },
    },
  };
}
