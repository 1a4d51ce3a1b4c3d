import { lazy, Suspense } from 'react'
import { cn } from './cn.ts'

const CodeMirrorView = lazy(() =>
  import('./code-mirror-view.tsx').then((module) => ({ default: module.CodeMirrorView })),
)

export interface CodeEditorProps {
  /** The accessible name. */
  label: string
  value: string
  /** JSON by default. Any other has line numbers. */
  language?: 'json' | 'typescript' | 'sql'
  /** Called for the user's edits only, never for a new `value`. */
  onChange?: (value: string) => void
  onBlur?: () => void
  readOnly?: boolean
  /** Give it a `max-h-*` or `h-*` to make it scroll. */
  className?: string
}

/** Until CodeMirror has loaded, the text is shown plain. */
export function CodeEditor({ className, ...props }: CodeEditorProps) {
  return (
    <div
      className={cn(
        'flex min-w-0 flex-col overflow-hidden rounded-md border font-mono text-sm focus-within:border-accent',
        props.readOnly ? 'bg-sunken' : 'border-line-strong bg-surface',
        className,
      )}
    >
      <Suspense fallback={<pre className="whitespace-pre-wrap break-words px-2.5 py-2">{props.value}</pre>}>
        <CodeMirrorView {...props} />
      </Suspense>
    </div>
  )
}
