// The tags that a page may use.
export { default as Exercise } from './exercise/Exercise.astro';
export { default as Figure } from './figure/markup/Figure.astro';
export { default as Try } from './figure/markup/Try.astro';
export { default as Listing } from './listing/Listing.astro';
export { default as Checklist } from './prose/Checklist.astro';
export { default as M } from './prose/M.astro';
export { default as Q } from './prose/Q.astro';
