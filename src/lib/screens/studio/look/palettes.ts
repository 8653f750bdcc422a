import type { Palette, Scheme } from '$lib/engine/stage/colors';

export const PALETTES: Record<string, Record<Scheme, Palette>> = {
  Sea: {
    light: { page: '#eef3f1', text: '#17252a', accent: '#1d6470' },
    dark: { page: '#0f1a1f', text: '#dfeae8', accent: '#7fd0c8' },
  },
  Forest: {
    light: { page: '#f1f3e6', text: '#1f261a', accent: '#39602a' },
    dark: { page: '#131a12', text: '#e3e9d8', accent: '#aad183' },
  },
  Rose: {
    light: { page: '#fbf0f0', text: '#2d1c21', accent: '#9c2b52' },
    dark: { page: '#1f1317', text: '#f2e2e5', accent: '#f39bb6' },
  },
  Dusk: {
    light: { page: '#f2f0f9', text: '#211d33', accent: '#5540a8' },
    dark: { page: '#15132a', text: '#e6e2f5', accent: '#b9a8fa' },
  },
  Noir: {
    light: { page: '#f0f0ee', text: '#161616', accent: '#a11d1d' },
    dark: { page: '#0d0d0e', text: '#e4e4e2', accent: '#f0c24b' },
  },
};
