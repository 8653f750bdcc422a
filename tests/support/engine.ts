import { readWorldYaml } from '../../src/lib/formats/yaml/world-yaml';

/** A world from the YAML that follows its `name`. */
export function worldOf(yaml: string) {
  const { value, problems } = readWorldYaml(`taleloom: 1\nname: Test\n${yaml}`);
  if (!value) throw new Error(JSON.stringify(problems));
  return value;
}
