import type { FigureFolder } from '~/components/figure/registry.ts';

export default import.meta.glob(['./*.ts', '!./_*.ts'], {
  eager: true,
  import: 'default',
}) as FigureFolder;
