import type { Plugin } from 'vite';

/**
 * One script for the library and one for play, each with all that it imports. Left alone, they are
 * some ninety files, and a request costs more time than its bytes do.
 */
export function chunks(): Plugin {
  const groups = [
    {
      name: 'library',
      // Upkeep and the reminders load at every start, and must not bring play's script with them.
      test: /src\/routes\/\+\w+\.svelte$|\/(upkeep\.ts|Reminders\.svelte)$|node_modules\/@sveltejs\/kit\//,
      priority: 2,
    },
    { name: 'play', test: /src\/routes\/play\/.*\.svelte$/, priority: 1 },
  ];
  return {
    name: 'chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
