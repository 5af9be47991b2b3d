import { clamp, type WorldPattern } from '~/sim/index.ts';
import type { Design } from '../format/design.ts';
import {
  copyOf,
  type Fields,
  fieldsOf,
  itemsOf,
  type Listed,
  type Selection,
  type Subject,
  withAdded,
  withFields,
  withNew,
  withoutChosen,
} from './edits.ts';
import type { Tab } from './sections.ts';

export const UNDO_DEPTH: number = 200;

/** `open` is another design altogether; `edit` is a change to this one, undo and redo included. */
export type Change = 'open' | 'edit' | 'select';

type State = { readonly design: Design; readonly selection: Selection };

const FIRST: Selection = { emitter: 0, bullet: 0, target: 0 };

function within(pattern: WorldPattern, wanted: Selection): Selection {
  const fit = (list: Listed, at: Selection): number =>
    clamp(wanted[list], 0, Math.max(itemsOf(pattern, list, at).length - 1, 0));
  const emitter = fit('emitter', wanted);
  return { emitter, bullet: fit('bullet', { ...wanted, emitter }), target: fit('target', wanted) };
}

/** The open design, what is chosen in it, and its undo history. */
export class Editor {
  #state: State;
  #tab: Tab | 'presets' = 'emitter';
  #past: State[] = [];
  #future: State[] = [];
  #gesture: string | null = null;
  readonly #listeners: ((change: Change) => void)[] = [];

  constructor(design: Design) {
    this.#state = { design, selection: FIRST };
  }

  get design(): Design {
    return this.#state.design;
  }

  get pattern(): WorldPattern {
    return this.#state.design.pattern;
  }

  get selection(): Selection {
    return this.#state.selection;
  }

  get tab(): Tab | 'presets' {
    return this.#tab;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  fields(subject: Subject): Fields | undefined {
    return fieldsOf(this.pattern, subject, this.selection);
  }

  count(list: Listed): number {
    return itemsOf(this.pattern, list, this.selection).length;
  }

  open(design: Design): void {
    this.#past = [];
    this.#future = [];
    this.endGesture();
    this.#become({ design, selection: FIRST }, 'open');
  }

  showTab(tab: Tab | 'presets'): void {
    this.#tab = tab;
    this.#become(this.#state, 'select');
  }

  select(list: Listed, index: number): void {
    this.endGesture();
    this.#become(
      { design: this.design, selection: { ...this.selection, [list]: index } },
      'select',
    );
  }

  /** Changes to the same fields count as one step of undo, until `endGesture`. */
  set(subject: Subject, changes: Fields): void {
    const fields = this.fields(subject);
    if (!fields || Object.entries(changes).every(([key, value]) => fields[key] === value)) return;
    const pattern = withFields(this.pattern, subject, this.selection, changes);
    this.#edit({ pattern }, `${subject}.${Object.keys(changes)}`);
  }

  rename(name: string): void {
    this.#edit({ name }, 'name');
  }

  endGesture(): void {
    this.#gesture = null;
  }

  add(list: Listed): void {
    const pattern = withNew(this.pattern, list, this.selection);
    this.#edit({ pattern }, null, { [list]: this.count(list) });
  }

  copy(list: 'emitter' | 'target'): void {
    const original = this.fields(list);
    if (!original) return;
    const pattern = withAdded(this.pattern, list, this.selection, copyOf(original));
    this.#edit({ pattern }, null, { [list]: this.count(list) });
  }

  remove(list: Listed): void {
    this.#edit({ pattern: withoutChosen(this.pattern, list, this.selection) }, null);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#state);
    this.endGesture();
    this.#become(state, 'edit');
  }

  #edit(changes: Partial<Design>, gesture: string | null, chosen: Partial<Selection> = {}): void {
    if (gesture === null || gesture !== this.#gesture) this.#past.push(this.#state);
    if (this.#past.length > UNDO_DEPTH) this.#past.shift();
    this.#future = [];
    this.#gesture = gesture;
    const design = { ...this.design, ...changes };
    this.#become({ design, selection: { ...this.selection, ...chosen } }, 'edit');
  }

  #become({ design, selection }: State, change: Change): void {
    this.#state = { design, selection: within(design.pattern, selection) };
    for (const listener of this.#listeners) listener(change);
  }
}
