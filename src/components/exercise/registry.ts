import type { Exercise } from './declaration.ts';

const files = import.meta.glob<Exercise>(
  ['/src/content/exercises/*.ts', '!/src/content/exercises/_*.ts'],
  { import: 'default' },
);

export async function loadExercise(lesson: string): Promise<Exercise> {
  const load = files[`/src/content/exercises/${lesson}.ts`];
  if (!load) throw new Error(`src/content/exercises has no ${lesson}.ts.`);
  return load();
}
