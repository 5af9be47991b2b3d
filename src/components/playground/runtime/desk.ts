import { PRESETS, type Preset } from '~/content/presets/index.ts';
import { readPattern } from '~/sim/index.ts';
import { type Design, FormatError, isRefusal, titleOf } from '../format/design.ts';
import { LINK_KEY, unpackDesign } from '../format/link.ts';
import { readRecord, recordKeys } from '../format/shelf.ts';
import type { Editor } from '../model/editor.ts';
import { type Autosave, openStorage } from './autosave.ts';
import type { Notice } from './notice.ts';
import type { Stage } from './stage.ts';

/** The second that reduced motion pauses on, for a pattern that is not a preset. */
const USUAL_MOMENT = 4;

/** Where an opened design came from. */
type Source = { readonly preset?: Preset; readonly record?: string; readonly address?: string };

export type Parts = {
  readonly root: HTMLElement;
  readonly editor: Editor;
  readonly stage: Stage;
  readonly notice: Notice;
  readonly autosave: Autosave;
};

/** Opens designs, from presets, records and links, and keeps the address true to what is open. */
export class Desk {
  readonly #parts: Parts;
  #hasOpened: boolean = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    addEventListener('hashchange', () => this.#linkedDesign() !== null && this.openAddress());
  }

  /** False if the reader would rather keep edits that could not be saved. */
  open(design: Design, { preset, record, address }: Source = {}): boolean {
    const { root, editor, stage, notice, autosave } = this.#parts;
    const question = `“${titleOf(editor.design)}” could not be saved. Close it anyway?`;
    if (!autosave.flush() && !confirm(question)) return false;
    notice.clear();
    autosave.follow(record ?? null);
    root.dataset.preset = preset?.id ?? '';
    editor.open(design);
    stage.open(design.pattern, preset?.moment ?? USUAL_MOMENT);
    this.#hasOpened = true;
    this.showAddress(address);
    return true;
  }

  openPreset(preset: Preset): void {
    const design = { name: preset.name, pattern: readPattern(preset.pattern) };
    this.open(design, { preset, address: `?preset=${preset.id}` });
  }

  /** Sets the address, and notes the open record so that a reload comes back to it. */
  showAddress(address: string = location.pathname): void {
    history.replaceState({ record: this.#parts.autosave.key }, '', address);
  }

  /** Opens what the address names. If that fails, what is open stays, or else the latest work opens. */
  async openAddress(): Promise<void> {
    const packed = this.#linkedDesign();
    const id = new URLSearchParams(location.search).get('preset');
    let problem = '';
    try {
      if (packed !== null) {
        const address = location.pathname + location.hash;
        this.open(await unpackDesign(packed), { address });
      } else if (id !== null) {
        this.openPreset(presetCalled(id));
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problem = `This link was not opened. ${error.message}`;
    }
    if (!this.#hasOpened) this.#openLatest();
    if (problem) this.#parts.notice.warn(problem);
  }

  #linkedDesign(): string | null {
    return new URLSearchParams(location.hash.slice(1)).get(LINK_KEY);
  }

  #openLatest(): void {
    const storage = openStorage();
    const keys: string[] = storage ? [history.state?.record ?? '', ...recordKeys(storage)] : [];
    for (const record of keys) {
      const design = storage && readRecord(storage, record)?.design;
      if (design && this.open(design, { record })) return;
    }
    this.openPreset(PRESETS[0]);
    this.showAddress();
  }
}

function presetCalled(id: string): Preset {
  const preset = PRESETS.find((each) => each.id === id);
  if (!preset) throw new FormatError(`There is no preset called “${id.slice(0, 40)}”.`);
  return preset;
}
