import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Loader, LoaderContext } from 'astro/loaders';
import { parse } from 'yaml';

const ROOT = resolve('src/content/i18n');

/** The language tags that have a folder of interface text. */
export function languages(): string[] {
  const entries = readdirSync(ROOT, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** All of one language's text. The key `zero` in aim.yml becomes `aim.zero`. */
export function readLanguage(language: string): Record<string, string> {
  const folder = join(ROOT, language);
  const entries = readdirSync(folder).flatMap((file) => {
    const words: Record<string, string> = parse(readFileSync(join(folder, file), 'utf8'));
    return Object.entries(words).map(([key, text]) => [`${basename(file, '.yml')}.${key}`, text]);
  });
  return Object.fromEntries(entries);
}

/** Starlight wants one entry a language; we keep one file a topic, and merge them here. */
export function languageFolderLoader(): Loader {
  return {
    name: 'language-folders',
    async load({ store, watcher }: LoaderContext): Promise<void> {
      const loadAll = (): void => {
        store.clear();
        for (const id of languages()) store.set({ id, data: readLanguage(id) });
      };
      loadAll();
      watcher?.on('all', (_event, path) => {
        if (path.startsWith(ROOT)) loadAll();
      });
    },
  };
}
