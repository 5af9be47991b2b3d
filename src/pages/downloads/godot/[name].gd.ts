import { downloads } from '~/components/listing/downloads.ts';

export const { getStaticPaths, GET } = downloads('godot', 'gd');
