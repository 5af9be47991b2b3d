import { type Design, isRefusal, readDesign, writeDesign } from './design.ts';

// A record is never changed. A save writes a new one and only then removes the one that it follows,
// so two tabs that edit the same pattern each end up with their own, and need no lock.

export const RECORD_PREFIX: string = 'bullet-math:pattern:';

/** One saved design. One that cannot be read has a `problem` instead, and stays where it is. */
export type SavedRecord = {
  readonly key: string;
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
} & (
  | { readonly design: Design; readonly problem?: undefined }
  | { readonly design?: undefined; readonly problem: string }
);

export function isRecordKey(key: string | null): key is string {
  return key?.startsWith(RECORD_PREFIX) ?? false;
}

/** The keys of every record, newest first. */
export function recordKeys(storage: Storage): string[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index));
  return keys.filter(isRecordKey).sort((a, b) => savedAtOf(b) - savedAtOf(a));
}

function savedAtOf(key: string): number {
  return Number.parseInt(key.slice(RECORD_PREFIX.length), 10) || 0;
}

/** The record under `key`, or null if it has gone. */
export function readRecord(storage: Storage, key: string): SavedRecord | null {
  const text = storage.getItem(key);
  if (text === null) return null;
  const stored = { key, text, savedAt: savedAtOf(key) };
  try {
    return { ...stored, design: readDesign(text) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ...stored, problem: error.message };
  }
}

/** Saves `design` in place of the record `follows`, and returns its key. A full storage throws. */
export function saveRecord(storage: Storage, design: Design, follows: string | null): string {
  const key = `${RECORD_PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
  storage.setItem(key, writeDesign(design));
  if (follows !== null) storage.removeItem(follows);
  return key;
}
