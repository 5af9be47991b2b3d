import { existsSync } from 'node:fs';
import mdx from '@astrojs/mdx';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { parts } from './src/content/course.ts';

const isWritten = (slug) => existsSync(`src/content/docs/${slug}.mdx`);

export default defineConfig({
  base: process.env.BASE_PATH ?? '/',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: 'Bullet Math',
      description: 'The maths of 2D bullets, in figures you can move and code that is tested.',
      logo: { src: './public/favicon.svg' },
      customCss: ['./src/styles/theme.css', './src/styles/chrome.css', './src/styles/prose.css'],
      components: {
        Head: './src/components/site/Head.astro',
        PageTitle: './src/components/site/PageTitle.astro',
      },
      sidebar: parts.map(({ label, pages }) => ({ label, items: pages.filter(isWritten) })),
      tableOfContents: { maxHeadingLevel: 2 },
    }),
    mdx(),
  ],
});
