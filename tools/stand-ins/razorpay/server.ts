import { once } from 'node:events';
import { createServer } from 'node:http';

export interface RazorpayStandInOptions {
  port: number;
  keyId: string;
  keySecret: string;
  webhookSecret: string;
  webhookUrl: string;
}

export async function startRazorpayStandIn(
  options: RazorpayStandInOptions,
): Promise<{ close(): Promise<void> }> {
  const server = createServer((_request, response) => {
    const error = { code: 'BAD_REQUEST_ERROR', description: 'The requested URL was not found.' };
    response.writeHead(404, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
  });
  await once(server.listen(options.port, '127.0.0.1'), 'listening');
  return {
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
