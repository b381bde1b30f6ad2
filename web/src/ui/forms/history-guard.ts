/**
 * Whoever sets this hears of Back and Forward before the router does, and can keep them from it.
 * The router's own blocker needs a data router, which would weigh on every page.
 */
export const historyGuard: { current?: (event: PopStateEvent) => void } = {};
