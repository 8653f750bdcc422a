import { Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoryRuling } from '../../api';

export function RulingList({ rulings }: { rulings: StoryRuling[] }): ReactNode {
  if (!rulings.length) return null;
  return (
    <ul className="story-rulings" aria-label="Rulings">
      {rulings.map(({ outcome, deed, result }, i) => {
        const Icon = outcome === 'refused' || outcome === 'failed' ? Ban : Check;
        return (
          <li key={i} data-outcome={outcome}>
            <Icon aria-hidden />
            <span>
              <b>{deed}</b>{' '}
              <span className={outcome === 'done' ? 'sr-only' : 'story-result'}>
                {outcome === 'refused' ? `Refused. ${result}` : result}
              </span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
