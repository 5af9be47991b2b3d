import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export type Site = { readonly server: Server; readonly url: string };

/** The base path that the site in `folder` was built for, with a slash at each end. */
function basePathOf(folder: string): string {
  const home = readFileSync(join(folder, 'index.html'), 'utf8');
  return /href="([^"]*\/)favicon\.svg"/.exec(home)?.[1] ?? '/';
}

/** Serves a built site as a static host would. Port 0 takes any free port. */
export async function serve(folder: string, host: string, port: number): Promise<Site> {
  const base = basePathOf(folder);
  const missingPage = readFileSync(join(folder, '404.html'));
  const sendFile = sirv(folder, { etag: true, maxAge: 0 });

  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(missingPage);
    };
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    // Pages link to each other by relative address, which needs the closing slash.
    if (/^(\/[\w-]+)+$/.test(path)) {
      response.writeHead(302, { location: `${path}/${query}` }).end();
    } else if (path.startsWith(base)) {
      request.url = path.slice(base.length - 1);
      sendFile(request, response, notFound);
    } else {
      notFound();
    }
  });
  await once(server.listen(port, host), 'listening');

  const address = server.address() as AddressInfo;
  const name = host.includes(':') ? `[${host}]` : host;
  return { server, url: `http://${name}:${address.port}${base}` };
}
