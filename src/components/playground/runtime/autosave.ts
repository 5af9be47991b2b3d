import type { Design } from '../format/design.ts';
import { saveRecord } from '../format/shelf.ts';
import type { Editor } from '../model/editor.ts';
import type { Notice } from './notice.ts';

/** Milliseconds from an edit to its save. A drag saves this often, and not on every frame. */
const SAVE_DELAY = 400;

/** The browser's storage, or null where the reader has blocked it. */
export function openStorage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** Keeps the open design saved. One that is only looked at is never saved, and replaces nothing. */
export class Autosave {
  /** The record that holds the open design, if one does. */
  key: string | null = null;
  /** Called after each save. */
  onSaved: () => void = () => {};
  readonly #notice: Notice;
  #unsaved: Design | null = null;
  #timer: number = 0;

  constructor(editor: Editor, notice: Notice) {
    this.#notice = notice;
    editor.onChange((change) => change === 'edit' && this.keep(editor.design));
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('pagehide', () => this.flush());
    addEventListener('beforeunload', (event) => this.flush() || event.preventDefault());
  }

  keep(design: Design): void {
    const isFirst = this.key === null && this.#unsaved === null;
    this.#unsaved = design;
    // The first save also takes the preset or link out of the address, before any reload.
    if (isFirst) this.flush();
    else this.#timer ||= window.setTimeout(() => this.flush(), SAVE_DELAY);
  }

  /** Turns to another design, held by the record `key` if by any. */
  follow(key: string | null): void {
    this.#unsaved = null;
    this.key = key;
  }

  /** Saves now. False if there are edits that could not be saved. */
  flush(): boolean {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#unsaved) return true;
    try {
      this.key = saveRecord(localStorage, this.#unsaved, this.key);
    } catch {
      this.#notice.warn(
        'Not saved: this browser’s storage is full or blocked. Export the pattern to keep it.',
      );
      return false;
    }
    this.#unsaved = null;
    this.onSaved();
    return true;
  }
}
