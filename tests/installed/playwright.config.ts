import { defineConfig } from '@playwright/test';
import { addressesOf, emulatorEnvironment } from '../../tools/stack/addresses';
import { portsFrom } from '../../tools/stack/ports';

// Set before `tests/support` loads, so that it works on the portal that `chayan start` runs.
const ports = portsFrom(process.env.CHAYAN_TEST_PORT);
const addresses = addressesOf(ports, ports.portal);
process.env.CHAYAN_TEST_STACK = JSON.stringify({
  ...addresses,
  env: emulatorEnvironment(addresses),
});
const { default: browserTests } = await import('../../playwright.config');

export default defineConfig(browserTests, { testDir: '.', timeout: 600_000 });
