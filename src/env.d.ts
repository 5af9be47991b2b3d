// Brings in the types of `Astro.locals.starlightRoute` and `Astro.locals.t`.
import '@astrojs/starlight';
