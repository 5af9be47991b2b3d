/** One group of the sidebar. Pages are paths under src/content/docs, in reading order. */
export type Part = { readonly label: string; readonly pages: readonly string[] };

export const parts: readonly Part[] = [
  { label: 'The three shots', pages: ['lessons/circle', 'lessons/aim', 'lessons/homing'] },
  { label: 'Better missiles', pages: ['lessons/chase', 'lessons/orbit', 'lessons/targets'] },
  {
    label: 'A whole boss fight',
    pages: ['lessons/patterns', 'lessons/leading', 'lessons/time', 'lessons/hits', 'lessons/swarm'],
  },
  { label: 'Workbench', pages: ['playground', 'troubleshooting', 'conventions', 'reference'] },
];

/** The lessons' slugs, in reading order. */
export const lessons: readonly string[] = parts
  .flatMap((part) => part.pages)
  .filter((page) => page.startsWith('lessons/'))
  .map((page) => page.replace('lessons/', ''));
