/** A change that lets a Godot 4 script run on Godot 3.2.3. `name` is what Godot 4 calls it. */
export type Rename = { readonly name: string; readonly pattern: RegExp; readonly to: string };

/** All that the tests change in the GDScript files, in the order that they change it. */
export const GODOT_RENAMES: readonly Rename[] = [
  { name: '@export', pattern: /^@export(_range\(.*?\))?\s/gm, to: '' },
  { name: 'instantiate', pattern: /\binstantiate\(/g, to: 'instance(' },
  { name: 'deg_to_rad', pattern: /\bdeg_to_rad\(/g, to: 'deg2rad(' },
  { name: 'Callable()', pattern: /\bCallable\(/g, to: 'funcref(' },
  { name: 'Callable', pattern: /\bCallable\b/g, to: 'FuncRef' },
  { name: 'call', pattern: /\.call\(/g, to: '.call_func(' },
];
