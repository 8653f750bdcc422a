import type { Reporter, TestModule } from 'vitest/node';

/** Names the tests that did not run, such as those that need other people's samples. */
export const skipReporter: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]) {
    const names = modules.flatMap((module) =>
      [...module.children.allTests('skipped')].map(
        ({ parent, name }) =>
          `${module.relativeModuleId}: ${parent.type === 'suite' ? parent.name : name}`,
      ),
    );
    for (const name of new Set(names)) console.log(`Skipped: ${name}`);
  },
};
