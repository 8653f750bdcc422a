import type { CustomUi } from '$lib/engine/world/types';

const SCREEN = `export default function Screen() {
  const { variables, worldName } = useStory();
  return (
    <div className="flex h-full flex-col">
      <header className="flex flex-wrap items-center gap-x-4 border-b bg-card px-4 py-3">
        <Icons.Compass className="size-5 text-primary" />
        <b className="grow font-serif">{worldName}</b>
        {Object.entries(variables)
          .filter(([, value]) => typeof value === 'number')
          .map(([id, value]) => (
            <span key={id} className="text-sm">
              {id} <b className="text-primary">{String(value)}</b>
            </span>
          ))}
      </header>
      <Chat className="flex-1" />
    </div>
  );
}
`;

const MESSAGE = `export default function Message({ contentHtml, role }: BubbleProps) {
  return (
    <div
      className={role === 'user' ? 'italic text-primary' : 'rounded-xl border bg-card p-4 font-serif'}
      dangerouslySetInnerHTML={{ __html: contentHtml }}
    />
  );
}
`;

export const STARTERS = {
  screen: { files: { 'index.tsx': SCREEN } },
  message: { files: { 'index.tsx': MESSAGE }, surface: 'message' },
} satisfies Record<string, CustomUi>;
