#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve.ts';

const HELP = `Serves the Bullet Math course from this machine. It needs no network.

Usage: bullet-math [--port 4321] [--host 127.0.0.1]

  --port NUMBER   The port to listen on. 0 takes any free one.
  --host ADDRESS  The address to listen on. 0.0.0.0 lets other devices connect.
  --help          Show this text.`;

const SITE = fileURLToPath(new URL('../../dist/', import.meta.url));

function explain(error: NodeJS.ErrnoException, host: string, port: string): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is already in use. Choose another with --port.`;
  if (error.code === 'ENOENT') return 'The site has not been built. Run `npm run build`.';
  return `Cannot listen on ${host}, port ${port}: ${error.message}`;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '4321' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { host, port, help } = values;
  if (help) return console.log(HELP);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every address.
  if (host.trim() === '') throw new Error('--host needs an address, such as 127.0.0.1.');

  const { url } = await serve(SITE, host, Number(port)).catch((error) => {
    throw new Error(explain(error, host, port));
  });
  console.log(`Bullet Math is at ${url}\nPress Ctrl+C to stop.`);
}

main().catch((error: Error) => {
  console.error(`bullet-math: ${error.message}`);
  process.exitCode = 1;
});
