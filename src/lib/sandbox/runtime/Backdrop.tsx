import type { ReactNode } from 'react';
import { resolveAssetUrl } from './assets';
import { useKnown } from './store';

/** The world's background, behind whatever its code draws. */
export function Backdrop(): ReactNode {
  const { background } = useKnown();
  if (!background) return null;
  const backgroundImage = `url(${JSON.stringify(resolveAssetUrl(background.url))})`;
  return <div className="story-backdrop" style={{ backgroundImage }} />;
}
