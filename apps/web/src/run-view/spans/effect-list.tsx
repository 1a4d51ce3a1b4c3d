import { type Effect, plainToolTitle } from '@baton/spec'

/** Calls that have changed something outside, or may have. */
export function EffectList({ title, effects }: { title: string; effects: Effect[] | undefined }) {
  if (!effects?.length) return null
  return (
    <div className="text-sm">
      <p className="font-semibold">{title}</p>
      <ul aria-label={title} className="mt-1 flex flex-col gap-1">
        {effects.map(({ tool, arguments: args, isDone }, index) => (
          <li key={index} className="wrap-anywhere">
            <span title={tool}>{plainToolTitle(tool)}</span> {isDone ? 'was done' : 'may have taken effect'}:{' '}
            <code className="font-mono text-xs">{args}</code>
          </li>
        ))}
      </ul>
    </div>
  )
}
