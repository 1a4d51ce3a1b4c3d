import { lazyRouteComponent } from '@tanstack/react-router'
import { Suspense } from 'react'
import { cn } from './cn.ts'

const CodeMirrorView = lazyRouteComponent(() => import('./code-mirror-view.tsx'), 'CodeMirrorView')

/** A name that an expression can use. */
export interface Suggestion {
  label: string
  detail?: string
}

export interface CodeEditorProps {
  /** The accessible name. */
  label: string
  value: string
  /** JSON by default. TypeScript and SQL have line numbers. */
  language?: 'json' | 'typescript' | 'sql' | 'cel'
  /** What CEL completes. */
  suggestions?: Suggestion[]
  invalid?: boolean
  /** Takes the focus once it has loaded. */
  autoFocus?: boolean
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
        props.invalid && 'border-danger focus-within:border-danger',
        className,
      )}
    >
      <Suspense fallback={<pre className="whitespace-pre-wrap break-words px-2.5 py-2">{props.value}</pre>}>
        <CodeMirrorView {...props} />
      </Suspense>
    </div>
  )
}
