import type { Row } from './suite.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function verdict({ ratio, target }: Row): string {
  if (ratio === null || target === null) return '';
  return `${target}×, ${ratio >= target ? 'met' : '**missed**'}`;
}

function cellsOf(row: Row): string[] {
  const peer = row.peer === null ? '' : `${formatNumber(row.peer)} (${row.peerName})`;
  const ratio = row.ratio === null ? '' : `${formatNumber(row.ratio)}×`;
  return [row.name, row.unit, formatNumber(row.ours), peer, ratio, verdict(row)];
}

export function markdownTable(rows: readonly Row[]): string {
  const heading = ['What', 'Unit', 'Ours', 'Peer', 'Ratio', 'Target'];
  const lines = [heading, heading.map(() => '---'), ...rows.map(cellsOf)];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
