import { describe, expect, test } from 'vitest';
import { casesOf, isRight } from '~/components/exercise/checker/cases.ts';
import { judge } from '~/components/exercise/checker/judge.ts';
import { recordGhost, recordReader } from '~/components/exercise/checker/record.ts';
import { givenScript, solutionOf } from '~/components/exercise/markup/code.ts';
import { loadExercise } from '~/components/exercise/registry.ts';
import { declarations } from '~/components/listing/source.ts';
import { lessons } from '~/content/course.ts';
import { check, inSandbox } from './check.ts';
import { rightAnswers } from './right-answers.ts';

/** Stands in for a worker that holds `version`. */
function sandboxWith(version) {
  const quiet = { printed: [], isFlooded: false };
  return { load: async () => quiet, call: async (args) => ({ ...quiet, value: version(...args) }) };
}

describe.each(lessons)('the %s exercise', async (lesson) => {
  const exercise = await loadExercise(lesson);
  const cases = casesOf(exercise);

  test('its solution passes, and draws the same picture as the ghost', async () => {
    await inSandbox(async (sandbox) => {
      const verdict = await judge(
        exercise,
        cases,
        solutionOf(exercise),
        givenScript(exercise),
        sandbox,
      );
      expect(verdict).toMatchObject({ key: 'passed' });
      expect(await recordReader(exercise, sandbox)).toEqual(await recordGhost(exercise));
    });
  });

  test.each([0, 1])('differently written right answer %i passes', async (index) => {
    const { key, failure } = await check(lesson, rightAnswers[lesson][index]);
    expect({ key, failure }).toEqual({ key: 'passed' });
  });

  test('its starter runs, fails, and is not accused of a known mistake', async () => {
    const { key, mistake } = await check(lesson, exercise.starter);
    expect(key).toMatch(/^wrong(Answer|Length)$/);
    expect(mistake).toBeUndefined();
  });

  test.each([
    ['the visible cases', exercise.examples],
    ['the visible cases and the edge cases', [...exercise.examples, ...exercise.edges]],
  ])('a table of %s fails', async (_, inputs) => {
    const rows = inputs.map((args) => [JSON.stringify(args), exercise.right(...args)]);
    const code = `const table = new Map(${JSON.stringify(rows)});
      const ${exercise.name} = (...args) => table.get(JSON.stringify(args)) ?? ${JSON.stringify(rows[0][1])};`;
    const { key, values } = await check(lesson, code);
    expect(key).toMatch(/^wrong(Answer|Length)$/);
    expect(values.passed).toBeGreaterThan(0);
  });

  const spellings = Object.entries(exercise.mistakes).flatMap(([id, versions]) =>
    versions.map((version, index) => [id, index, version]),
  );
  test.each(spellings)('%s, in spelling %i, fails and is named', async (id, _, version) => {
    const verdict = await judge(exercise, cases, '', '', sandboxWith(version));
    expect(verdict.key).not.toBe('passed');
    expect(verdict.mistake).toBe(id);
  });

  test("it knows each of the lesson's mistakes in its function", () => {
    const related = declarations.filter(
      ({ file, comment }) =>
        file === `mistakes/${lesson}.ts` && comment.includes(`@instead ${exercise.name}`),
    );
    expect(Object.keys(exercise.mistakes)).toEqual(
      expect.arrayContaining(related.map(({ name }) => name)),
    );
  });

  test('no generated case lies so near a boundary that rounding could decide it', () => {
    const generated = cases.slice(exercise.examples.length + exercise.edges.length);
    for (const each of generated) {
      for (const size of [1e-11, -1e-11]) {
        let turn = 0;
        const nudge = (_, value) =>
          typeof value === 'number' && value % 1 ? value + size * Math.sin(++turn) : value;
        const nudged = JSON.parse(JSON.stringify(each.args), nudge);
        expect(isRight(exercise, each, exercise.right(...nudged)), JSON.stringify(each)).toBe(true);
      }
    }
  });
});
