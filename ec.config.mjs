import { defineEcConfig } from '@astrojs/starlight/expressive-code';

export default defineEcConfig({
  themes: ['catppuccin-mocha', 'catppuccin-latte'],
  useStarlightUiThemeColors: true,
  styleOverrides: {
    borderRadius: '0.6rem',
    borderColor: 'var(--rule)',
    codeFontSize: '0.84rem',
    frames: { frameBoxShadowCssValue: 'none', editorBackground: 'var(--surface)' },
  },
});
