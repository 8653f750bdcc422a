import api from './api.ts?raw';

const GLOBALS = `
declare function useStory(): StoryApi;
declare function useYumina(): StoryApi;
/** Returns a value for \`fontFamily\`. */
declare function useAssetFont(file: string, options?: { family?: string; fallback?: string }): string;
declare const Icons: typeof import('lucide-react');

interface ListProps {
  renderBubble?(props: BubbleProps): React.ReactNode;
  className?: string;
}
/** The messages and the composer. Its children stand above them. */
declare const Chat: React.FC<React.PropsWithChildren<ListProps>>;
declare const MessageList: React.FC<ListProps>;
declare const MessageInput: React.FC<{ className?: string }>;

declare const LoreSlot: React.FC<React.PropsWithChildren<{ id: string }>>;
declare const LoreButton: React.FC<{ slotId: string; label?: string }>;
declare const LoreSwitch: React.FC<{ slotId: string; label?: string; onLabel?: string; offLabel?: string }>;
declare const LoreGroup: React.FC<{ slots: { id: string; label?: string }[] }>;
declare const LorePanel: React.FC<React.PropsWithChildren<{ title?: string }>>;
`;

/** A declaration file for a creator's own editor. With no export in it, all of it is global. */
export const CREATOR_TYPES = [
  '// Needs @types/react and lucide-react, and "allowUmdGlobalAccess" in tsconfig.json.',
  api.slice(api.indexOf('\nexport ')).replaceAll(/^export /gm, '') + GLOBALS,
].join('\n');
