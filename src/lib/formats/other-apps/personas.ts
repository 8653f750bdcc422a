import { isTable, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import { Ids } from '../common/ids';
import { compact, Loose } from '../common/loose';
import { titleOf } from '../common/picked-file';
import { Report } from '../common/report';
import { skipped, type Imported } from '../items/imported';

const FORMAT = 'Tavern persona';

/** SillyTavern's backup of personas: names and descriptions, each by its avatar's file name. */
export function readPersonas(data: JsonTable): Imported[] | undefined {
  if (!isTable(data.personas) || !('persona_descriptions' in data)) return undefined;
  const file = new Loose(data);
  const ids = new Ids();
  const personas = Object.keys(data.personas).map((avatar): Imported => {
    const report = new Report();
    const name = file.part('personas').word(avatar) ?? titleOf(avatar);
    const about = file.part('persona_descriptions').part(avatar);
    const backstory = about.text('description')?.replace(/\{\{user\}\}|<user>/gi, () => name);
    const book = about.word('lorebook');
    if (book) report.drop('The persona’s lorebook, which you can import and add to a world', book);
    const id = ids.claim(slug(name, '_') || 'persona');
    const persona = compact({ name, backstory });
    return { kind: 'character', format: FORMAT, id, persona, isPlayer: true, report };
  });
  return personas.length ? personas : [skipped(FORMAT, 'This backup holds no personas')];
}
