import { defineEcConfig } from '@astrojs/starlight/expressive-code';

export default defineEcConfig({
  themes: ['catppuccin-mocha', 'catppuccin-latte'],
  useStarlightUiThemeColors: true,
  // Keeps tabs as tabs: GDScript that is pasted with spaces does not match the file round it.
  tabWidth: 0,
  styleOverrides: {
    borderRadius: '0.6rem',
    borderColor: 'var(--rule)',
    codeFontSize: '0.84rem',
    frames: { frameBoxShadowCssValue: 'none', editorBackground: 'var(--surface)' },
  },
});
