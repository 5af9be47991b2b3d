/** Holds any index of a bullet or a listing. Sums of an index masked by it need no checks for overflow. */
export const INDEX_BITS: number = 2 ** 20 - 1;

const views = new WeakMap<ArrayBufferView, DataView>();

/**
 * A pool's column as a `DataView`, through which V8 reads and writes in fewer instructions. Use it
 * as little-endian, which typed arrays are wherever a browser or Node's official builds run.
 */
export function viewOf(column: Float64Array | Uint8Array): DataView {
  const known = views.get(column);
  if (known) return known;
  const view = new DataView(column.buffer);
  views.set(column, view);
  return view;
}
