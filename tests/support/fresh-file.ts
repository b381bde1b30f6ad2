import { vi } from 'vitest';

// Test files share a process, so that packages load once. This runs before each file, and gives it
// real clocks, no mocks and its own copy of every project module.
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
vi.resetModules();
