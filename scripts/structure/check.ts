import { structureFaults } from './faults.ts';

const faults = await structureFaults(process.cwd());
console.log(faults.join('\n') || 'The layers hold, and no folders form a cycle.');
process.exitCode = faults.length ? 1 : 0;
