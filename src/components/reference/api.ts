import { type Declaration, declarations } from '~/components/listing/source.ts';
import * as sim from '~/sim/index.ts';

/** One export of the package, as its doc comment describes it. */
export type ApiEntry = {
  readonly name: string;
  readonly summary: string;
  readonly signature: string;
};

/** The exports of one file of the sim. */
export type ApiFile = { readonly file: string; readonly entries: readonly ApiEntry[] };

function signatureOf({ code, body }: Declaration): string {
  const bare = code.replace(/^export /, '');
  if (bare.startsWith('function')) return bare.slice(0, bare.indexOf(`{\n${body}`)).trim();
  const isTable = bare.startsWith('const') && bare.split('\n').length > 30;
  return isTable ? bare.slice(0, bare.indexOf(' = ')) : bare;
}

function entryFor(declaration: Declaration): ApiEntry {
  const { name, comment, file } = declaration;
  const summary = comment
    .replace(/^\/\*\*|\*\/$|^\s*\*/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (!summary)
    throw new Error(`${name} in src/sim/${file} is exported, so it needs a doc comment.`);
  return { name, summary, signature: signatureOf(declaration) };
}

/** Every exported value, and every type that one of them leads to. */
function publicDeclarations(): Declaration[] {
  const exported = declarations.filter(
    ({ file, code }) => code.startsWith('export') && !file.startsWith('mistakes/'),
  );
  const found = new Set(exported.filter(({ name }) => name in sim));
  const types = exported.filter(({ code }) => code.startsWith('export type'));
  // A Set also visits what is added while it is being walked.
  for (const declaration of found) {
    const words = new Set(signatureOf(declaration).match(/\w+/g));
    for (const type of types) if (words.has(type.name)) found.add(type);
  }
  return exported.filter((declaration) => found.has(declaration));
}

export function apiFiles(): ApiFile[] {
  const byFile = Map.groupBy(publicDeclarations(), ({ file }) => file);
  return [...byFile].map(([file, found]) => ({ file, entries: found.map(entryFor) }));
}
