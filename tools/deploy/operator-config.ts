import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import {
  OPTIONAL_SMS_TEMPLATES,
  SMS_TEMPLATES,
  SMS_VARIABLE_LIMIT,
  templateIdIn,
} from '../../functions/src/domain/messages/sms-templates';
import {
  deploymentProblems,
  PROVIDER_URLS,
  REQUIRED_NAMES,
  SECRET_NAMES,
} from '../../functions/src/platform/config';
import { Advice } from '../stack/advice';

export type OperatorConfig = Partial<Record<string, string>>;

/** The `--config FILE` option of the commands that work on a real project. */
export const CONFIG_OPTION = { config: { type: 'string', default: 'chayan.env' } } as const;

/** What the functions get as plain environment variables. */
export const SETTING_NAMES = [...REQUIRED_NAMES, 'MIN_INSTANCES', 'MAX_INSTANCES', 'APP_CHECK'];

const KNOWN_NAMES = [
  'FIREBASE_PROJECT_ID',
  'APP_CHECK_SITE_KEY',
  ...SETTING_NAMES,
  ...SECRET_NAMES,
  ...Object.keys(PROVIDER_URLS),
];

const urlIn = (value: string) => (URL.canParse(value) ? new URL(value) : undefined);

function isEncryptedSmtp(value: string): boolean {
  const url = urlIn(value);
  if (!url?.hostname) return false;
  const upgrades = url.protocol === 'smtp:' && url.searchParams.get('requireTLS') === 'true';
  return url.protocol === 'smtps:' || upgrades;
}

const FORMS: Record<string, [isRight: (value: string) => boolean, demand: string]> = {
  FIREBASE_PROJECT_ID: [
    (id) => /^(?!demo-)[a-z][a-z\d-]{4,28}[a-z\d]$/.test(id),
    'must be the id of a real Firebase project',
  ],
  PORTAL_URL: [
    (url) =>
      url.startsWith('https://') && urlIn(url)?.origin === url && url.length <= SMS_VARIABLE_LIMIT,
    `must be like https://jobs.example.in, with no final slash, in the ${SMS_VARIABLE_LIMIT} characters that an SMS allows`,
  ],
  MAIL_FROM: [(from) => /[^\s@<]+@[^\s@]+\.\w+>?$/.test(from), 'must hold an e-mail address'],
  SMTP_URL: [
    isEncryptedSmtp,
    'must be smtps://USER:PASSWORD@HOST, or smtp://USER:PASSWORD@HOST:587?requireTLS=true',
  ],
  RAZORPAY_KEY_ID: [(id) => /^rzp_(live|test)_\w+$/.test(id), 'must begin rzp_live_ or rzp_test_'],
  MIN_INSTANCES: [(count) => /^\d{1,3}$/.test(count), 'must be a whole number below 1000'],
  MAX_INSTANCES: [(count) => /^[1-9]\d{0,3}$/.test(count), 'must be a whole number from 1 to 9999'],
  APP_CHECK: [(mode) => mode === 'on' || mode === 'off', 'must be on or off'],
};

export function readOperatorConfig(file: string): OperatorConfig {
  if (!existsSync(file)) {
    const names = ['FIREBASE_PROJECT_ID', ...REQUIRED_NAMES, 'APP_CHECK_SITE_KEY', ...SECRET_NAMES];
    throw new Advice(
      `There is no ${file}. Create it with these lines filled in (docs/operator/deploying.md explains each):\n${names.map((name) => `${name}=`).join('\n')}`,
    );
  }
  const text = new TextDecoder().decode(readFileSync(file));
  // The format would take the rest of the line for a comment, and silently cut a secret short.
  const cut = /^\s*(?:export\s+)?(\w+)\s*=[ \t]*(?!["'])\S+#/m.exec(text)?.[1];
  if (cut) throw new Advice(`In ${file}, put the value of ${cut} in quotes, as it contains #.`);
  return parseEnv(text);
}

function missingTemplates(ids: string): string[] {
  const named = ids.split(',').map((pair) => /^(\w+)=\w+$/.exec(pair.trim())?.[1]);
  return Object.keys(SMS_TEMPLATES)
    .filter((name) => ![...named, ...OPTIONAL_SMS_TEMPLATES].includes(name))
    .map((name) => `MSG91_TEMPLATE_IDS has no id for ${name}`);
}

function conflicts({ APP_CHECK, RAZORPAY_KEY_ID, MIN_INSTANCES, MAX_INSTANCES }: OperatorConfig) {
  const isUnguarded = APP_CHECK === 'off' && RAZORPAY_KEY_ID?.startsWith('rzp_live_');
  const isCrossed = MAX_INSTANCES && Number(MIN_INSTANCES) > Number(MAX_INSTANCES);
  return [
    ...(isUnguarded
      ? ['APP_CHECK cannot be off with live keys: a script could use up your SMS']
      : []),
    ...(isCrossed ? ['MAX_INSTANCES must be at least MIN_INSTANCES'] : []),
  ];
}

/** All that a deployed function would refuse, and what would fail later. No value is quoted. */
export function configProblems(config: OperatorConfig): string[] {
  const needed = [
    'FIREBASE_PROJECT_ID',
    ...(config.APP_CHECK === 'off' ? [] : ['APP_CHECK_SITE_KEY']),
  ];
  return [
    ...needed.filter((name) => !config[name]).map((name) => `${name} is not set`),
    ...deploymentProblems(config, SECRET_NAMES),
    ...Object.entries(FORMS).flatMap(([name, [isRight, demand]]) =>
      config[name] && !isRight(config[name]) ? `${name} ${demand}` : [],
    ),
    ...conflicts(config),
    ...(config.MSG91_TEMPLATE_IDS ? missingTemplates(config.MSG91_TEMPLATE_IDS) : []),
    ...Object.keys(config)
      .filter((name) => /^\w+$/.test(name) && !KNOWN_NAMES.includes(name))
      .map((name) => `${name} is not a setting of Chayan's`),
  ];
}

/** Prints what is wrong or risky, and says whether the configuration can be deployed. */
export function reportOnConfig(file: string, config: OperatorConfig): boolean {
  const problems = configProblems(config);
  for (const problem of problems) console.log(`✘ ${problem}`);
  if (config.RAZORPAY_KEY_ID?.startsWith('rzp_test_')) {
    console.log('! RAZORPAY_KEY_ID is a test key: anyone can pay the fee with a test card');
  }
  for (const name of OPTIONAL_SMS_TEMPLATES) {
    if (!config.MSG91_TEMPLATE_IDS || templateIdIn(config.MSG91_TEMPLATE_IDS, name)) continue;
    console.log(`! MSG91_TEMPLATE_IDS has no id for ${name}: some news will go by e-mail alone`);
  }
  if (config.APP_CHECK === 'off') console.log('! APP_CHECK is off: scripts can call the portal');
  console.log(
    problems.length > 0 ? `Put these right in ${file}.` : `✔ ${file} has all that a deploy needs.`,
  );
  return problems.length === 0;
}
