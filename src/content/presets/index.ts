import { BARRAGES } from './barrages.ts';
import { BLOOMS } from './blooms.ts';
import type { Preset } from './preset.ts';
import { SEEKERS } from './seekers.ts';

export type { Preset } from './preset.ts';

/** In the gallery's order. The first is what a new reader sees. */
export const PRESETS: readonly [Preset, ...Preset[]] = [...BLOOMS, ...BARRAGES, ...SEEKERS];
