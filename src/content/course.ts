/** One group of pages. `id` is the key of its title in course.yml. */
export type Part = { readonly id: string; readonly pages: readonly string[] };

/** Pages are paths under src/content/docs, in reading order. */
export const parts: readonly Part[] = [
  { id: 'shots', pages: ['lessons/circle', 'lessons/aim', 'lessons/homing'] },
  { id: 'missiles', pages: ['lessons/chase', 'lessons/orbit', 'lessons/targets'] },
  {
    id: 'boss',
    pages: ['lessons/patterns', 'lessons/leading', 'lessons/time', 'lessons/hits', 'lessons/swarm'],
  },
  { id: 'workbench', pages: ['playground', 'troubleshooting', 'conventions', 'reference'] },
];

/** The lessons' slugs, in reading order. */
export const lessons: readonly string[] = parts
  .flatMap((part) => part.pages)
  .filter((page) => page.startsWith('lessons/'))
  .map((page) => page.replace('lessons/', ''));
