import type { Figure } from './declaration.ts';

/** What a folder's index.ts exports: its figures, by file name. */
export type FigureFolder = Record<string, Figure>;

const folders = import.meta.glob<FigureFolder>('../figures/*/index.ts', { import: 'default' });

/** The figure in src/components/figures/`path`.ts. A lesson's figures load as one file. */
export async function loadFigure(path: string): Promise<Figure> {
  const [folder, name] = path.split('/');
  const figures = await folders[`../figures/${folder}/index.ts`]?.();
  const figure = figures?.[`./${name}.ts`];
  if (!figure) throw new Error(`src/components/figures has no figure "${path}".`);
  return figure;
}

/** Every figure in one folder, by a path such as "aim/zero". */
export async function figuresIn(folder: string): Promise<[path: string, figure: Figure][]> {
  const figures = (await folders[`../figures/${folder}/index.ts`]?.()) ?? {};
  return Object.entries(figures).map(([file, figure]) => [folder + file.slice(1, -3), figure]);
}

/** The id of a figure's element: "aim/zero" is at #figure-zero. */
export function figureId(path: string): string {
  return `figure-${path.split('/').at(-1)}`;
}
