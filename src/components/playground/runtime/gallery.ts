import { PRESETS } from '~/content/presets/index.ts';
import { readPattern } from '~/sim/index.ts';
import { titleOf } from '../format/design.ts';
import { isRecordKey, readRecord, recordKeys, type SavedRecord } from '../format/shelf.ts';
import { STARTER } from '../model/edits.ts';
import { openStorage } from './autosave.ts';
import type { Desk, Parts } from './desk.ts';
import { find, onAction, stamp } from './dom.ts';
import { download } from './sharing.ts';

const when = new Intl.DateTimeFormat('en-GB', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
});

function bindPresets({ root, editor }: Parts, desk: Desk): void {
  for (const preset of PRESETS) {
    const card = find(root, `[data-preset-link="${preset.id}"]`);
    const about = find(root, `[data-about="${preset.id}"]`);
    card.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      desk.openPreset(preset);
    });
    editor.onChange((change) => {
      if (change === 'select') return;
      const isSource = root.dataset.preset === preset.id;
      card.ariaCurrent = String(isSource && change === 'open');
      about.hidden = !isSource;
    });
  }
}

function createRow(
  parts: Parts,
  desk: Desk,
  record: SavedRecord,
  refresh: () => void,
): HTMLElement {
  const { root, notice, autosave } = parts;
  const { key, design, problem, text, savedAt } = record;
  const title = design ? titleOf(design) : 'Unreadable pattern';
  const row = stamp(root, 'record');
  find(row, 'b').textContent = title;
  find(row, 'small').textContent = design ? when.format(savedAt) : 'Kept. Press to download';
  find(row, '[data-action="delete"]').ariaLabel = `Delete ${title}`;

  onAction(row, 'open', () => {
    if (!design) {
      notice.warn(`This saved pattern cannot be opened here. ${problem}`);
      download('unreadable.pattern.json', text);
    } else if (key !== autosave.key) {
      desk.open(design, { record: key });
    }
  });
  onAction(row, 'delete', () => {
    localStorage.removeItem(key);
    refresh();
    notice.offerUndo(`Deleted “${title}”.`, () => {
      localStorage.setItem(key, text);
      refresh();
    });
  });
  return row;
}

/** Lists the reader's saved patterns. Returns the function that brings the list up to date. */
function bindShelf(parts: Parts, desk: Desk, storage: Storage): () => void {
  const list = find(parts.root, '.shelf');
  // A record never changes, so each is read only once.
  const rows = new Map<string, HTMLElement>();

  function refresh(): void {
    const keys = new Set(recordKeys(storage));
    for (const [key, row] of rows) {
      if (keys.has(key)) continue;
      row.remove();
      rows.delete(key);
    }
    let place = 0;
    for (const key of keys) {
      const record = rows.has(key) ? null : readRecord(storage, key);
      if (record) rows.set(key, createRow(parts, desk, record, refresh));
      const row = rows.get(key);
      if (!row) continue;
      row.ariaCurrent = String(key === parts.autosave.key);
      if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
      place++;
    }
  }

  addEventListener('storage', ({ key }) => (key === null || isRecordKey(key)) && refresh());
  return refresh;
}

/** Wires the presets, the reader's saved patterns and "New". */
export function bindGallery(parts: Parts, desk: Desk): void {
  const { root, editor, autosave } = parts;
  bindPresets(parts, desk);
  onAction(root, 'new', () => {
    if (desk.open({ name: '', pattern: readPattern(STARTER) })) editor.showTab('emitter');
  });

  const storage = openStorage();
  if (!storage) return;
  const refresh = bindShelf(parts, desk, storage);
  editor.onChange((change) => change === 'open' && refresh());
  autosave.onSaved = () => {
    // The address named a preset or a link, and what is open is now the reader's own.
    desk.showAddress();
    refresh();
  };
}
