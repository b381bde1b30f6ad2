import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { Account } from './account';
import { apiRoutes, type ApiRequest } from './api';
import { blankScript, controlRoutes, type Fault } from './controls';
import { ApiError, emptyBooks, type Books } from './entities';
import { composeWebhook, deliverWebhook } from './webhooks';

export interface RazorpayStandInOptions {
  port: number;
  keyId: string;
  keySecret: string;
  webhookSecret: string;
  webhookUrl: string;
  /** The records of an earlier run. */
  books?: Books;
  /** Called when the records may have changed, before anyone has heard of it. */
  onChange?: () => void;
}

const CHECKOUT_FILES = new Map([
  ['/v1/checkout.js', ['checkout.js', 'text/javascript']],
  ['/v1/checkout/frame', ['checkout.html', 'text/html']],
]);

const FAULT_ERRORS: Partial<Record<Fault, ApiError>> = {
  unavailable: new ApiError('The server is unavailable', 503),
  throttled: new ApiError('Too many requests', 429),
  'in-progress': new ApiError('Another request with the same idempotency key is in progress', 409),
};

function routeIn<Route>(routes: Record<string, Route>, name: string): Route {
  if (!Object.hasOwn(routes, name))
    throw new ApiError('The requested URL was not found on the server.', 404);
  return routes[name] as Route;
}

function reply(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Speaks Razorpay's API, serves a Checkout and sends webhooks. `controls.ts` lists its levers. */
export async function startRazorpayStandIn(options: RazorpayStandInOptions) {
  const { keyId, keySecret, books = emptyBooks(), onChange } = options;
  const script = blankScript();
  const account = new Account(books, (event, entities) => {
    const webhook = composeWebhook(event, entities, options.webhookSecret);
    if (script.behaviour.webhooks === 'held') script.held.push(webhook);
    else void deliverWebhook(options.webhookUrl, webhook, script.ended.signal);
  });
  const api = apiRoutes(account, () => script.behaviour);
  const controls = controlRoutes(account, script, keySecret);

  function takeFault(route: string): Fault | undefined {
    const ordered = script.faults.find((one) => one.times > 0 && (one.route ?? route) === route);
    if (ordered) ordered.times -= 1;
    return ordered?.fault;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams: query } = new URL(request.url ?? '/', 'http://stand-in');
    const [file, type] = CHECKOUT_FILES.get(pathname) ?? [];
    if (file) {
      response.setHeader('content-type', `${type}; charset=utf-8`);
      return void response.end(await readFile(new URL(file, import.meta.url)));
    }
    const body: unknown = JSON.parse((await text(request)) || '{}');
    if (request.method === 'POST') onChange?.();
    const [, root, resource = '', id = '', action] = pathname.split('/');
    if (root === 'stand-in' && request.method === 'POST') {
      return reply(
        response,
        200,
        routeIn<(input: never) => unknown>(controls, resource)(body as never),
      );
    }

    const route = `${request.method} /${[resource, id && ':id', action].filter(Boolean).join('/')}`;
    const serve = routeIn<(asked: ApiRequest) => unknown>(api, root === 'v1' ? route : '');
    if (request.headers.authorization !== `Basic ${btoa(`${keyId}:${keySecret}`)}`) {
      throw new ApiError('Authentication failed', 401);
    }
    const fault = takeFault(route);
    if (fault === 'time-out') return;
    if (fault && FAULT_ERRORS[fault]) throw FAULT_ERRORS[fault];
    const idempotencyKey = request.headers['x-refund-idempotency'] as string | undefined;
    const result = serve({ id, query, body, idempotencyKey });
    if (fault === 'lost-reply') response.destroy();
    else reply(response, 200, result);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: Error) => {
      const description = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
      const { status, body } = error instanceof ApiError ? error : new ApiError(description);
      reply(response, status, body);
    });
  });
  // Closing an idle connection just as a client reuses it would be a fault that nobody ordered.
  server.keepAliveTimeout = 0;
  await once(server.listen(options.port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    books: () => account.books,
    async close() {
      script.ended.abort();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
