import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: {
    fontFamily: "'Source Serif 4 Variable', Georgia, serif",
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.9rem', lineHeight: '1.2' },
      h2: { fontSize: '1.35rem', lineHeight: '1.3' },
      h3: { fontSize: '1.1rem', lineHeight: '1.35' },
    },
  },
  primaryColor: 'brand',
  primaryShade: 8,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  colors: {
    brand: [
      '#ecf8f6',
      '#d5efeb',
      '#aee0d9',
      '#7fcfc4',
      '#55bcb0',
      '#35a69b',
      '#218f86',
      '#167c75',
      '#0f6b66',
      '#0b524f',
    ],
    dark: [
      '#e4e9e8',
      '#c2cac9',
      '#a0abaa',
      '#6f7c7b',
      '#394544',
      '#2d3837',
      '#232d2c',
      '#1a2322',
      '#131a1a',
      '#0d1313',
    ],
  },
  components: {
    Alert: { defaultProps: { variant: 'light' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600, radius: 'sm' } },
    Card: { defaultProps: { withBorder: true, padding: 'lg', bg: 'var(--mantine-color-body)' } },
    Modal: { defaultProps: { centered: true, padding: 'lg' } },
  },
});

/** Mantine's own shades of these are too pale for WCAG AA, as text and behind white text. */
const DEEP = {
  red: '#b42323',
  orange: '#a33f07',
  yellow: '#7d5200',
  green: '#1d6b30',
  teal: '#076a4d',
  blue: '#175d9f',
};

const eachDeep = (...uses: string[]) =>
  Object.fromEntries(
    Object.entries(DEEP).flatMap(([name, shade]) =>
      uses.map((use) => [`--mantine-color-${name}-${use}`, shade]),
    ),
  );

export const colours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...eachDeep('filled', 'text', 'light-color', 'outline'),
    '--page': '#f7f6f2',
    '--line': '#e3e1da',
    '--mantine-color-text': '#1a2322',
    '--mantine-color-dimmed': '#586463',
    '--mantine-color-placeholder': '#6b7675',
    '--mantine-color-error': DEEP.red,
  },
  dark: {
    ...eachDeep('filled'),
    '--page': 'var(--mantine-color-dark-8)',
    '--line': 'var(--mantine-color-dark-5)',
    '--mantine-color-brand-light': '#14403d',
    '--mantine-color-brand-light-hover': '#184c48',
    '--mantine-color-placeholder': '#939f9e',
    '--mantine-color-error': 'var(--mantine-color-red-4)',
  },
});
