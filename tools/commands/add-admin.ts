import { parseArgs } from 'node:util';
import * as z from 'zod/mini';
import { emailField, fullnameField, mobileField } from '../../functions/src/domain/text/fields';
import { CONFIG_OPTION, readOperatorConfig } from '../deploy/operator-config';
import { Advice } from '../stack/advice';

const detailsSchema = z.object({
  name: fullnameField(),
  email: emailField(),
  mobile: mobileField(),
});

const ADVICE_BY_CODE: Partial<Record<string, string>> = {
  'app/invalid-credential':
    'No Google credentials work here: run `gcloud auth application-default login` and try again.',
  'auth/configuration-not-found':
    'Authentication is not set up in this project: turn on Email/Password in the Firebase console.',
};

/** Points firebase-admin at the operator's project, with what a password link needs. */
function useProject(file: string): void {
  const config = readOperatorConfig(file);
  const { FIREBASE_PROJECT_ID: projectId, PORTAL_URL, PORTAL_SECRET } = config;
  if (!projectId || !PORTAL_URL || !PORTAL_SECRET) {
    throw new Advice(`${file} must set FIREBASE_PROJECT_ID, PORTAL_URL and PORTAL_SECRET.`);
  }
  Object.assign(process.env, {
    FIREBASE_CONFIG: JSON.stringify({ projectId }),
    GCLOUD_PROJECT: projectId,
    // The Auth API refuses a person's own credentials unless they name a project to count against.
    GOOGLE_CLOUD_QUOTA_PROJECT: projectId,
    PORTAL_URL,
    PORTAL_SECRET,
  });
}

/** `chayan add-admin`: makes an admin on a deployed portal, which sends them a password link. */
export async function run(args: string[]): Promise<number> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { ...CONFIG_OPTION, name: text, email: text, mobile: text },
  });
  const details = detailsSchema.safeParse(values);
  if (!details.success) {
    const { issues } = details.error;
    throw new Advice(issues.map(({ path, message }) => `--${path.join()}: ${message}`).join('\n'));
  }
  useProject(values.config);

  const { createAdminAccount } = await import('../../functions/src/records/admin-accounts');
  const { name: fullname, email, mobile } = details.data;
  const admin = await createAdminAccount({ fullname, email, mobile }).catch(
    (error: Error & { code?: string }) => {
      throw new Advice(ADVICE_BY_CODE[error.code ?? ''] ?? error.message);
    },
  );
  console.log(`Admin ID: ${admin.id}`);
  console.log(`A link to set the password, good for one hour, is going to ${email} and ${mobile}.`);
  return 0;
}
