import { downloads } from '~/components/listing/downloads.ts';

export const { getStaticPaths, GET } = downloads('cpp', 'cpp');
