import { writeJson } from '@baton/spec'
import { createContext, type ReactNode, use } from 'react'
import { CodeEditor } from '../../base/ui/code-editor.tsx'
import { CopyButton } from '../../base/ui/copy-button.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { KindIcon, type KindIconProps } from '../../fields/form/kind-icon.tsx'

const MODES = [
  { value: 'form', label: 'Form' },
  { value: 'json', label: 'JSON' },
] as const

export type InspectorMode = (typeof MODES)[number]['value']

/** Held above the frame, so that the choice lasts from one selection to the next. */
export const ModeContext = createContext<[InspectorMode, (mode: InspectorMode) => void]>(['form', () => {}])

interface InspectorFrameProps extends KindIconProps {
  name: string
  /** What kind of thing it is. */
  caption: ReactNode
  /** Its part of the document. */
  value: unknown
  /** Shown above the form. It changes nothing, so a viewer may use it too. */
  status?: ReactNode
  children: ReactNode
}

export function InspectorFrame({ icon, tone, name, caption, value, status, children }: InspectorFrameProps) {
  const [mode, setMode] = use(ModeContext)
  const isReadOnly = useIsReadOnly()
  return (
    <>
      <div className="flex shrink-0 items-center gap-2.5 border-b px-4 py-2.5">
        <KindIcon icon={icon} tone={tone} />
        <div className="min-w-0 flex-1">
          <h2 title={name} className="truncate font-semibold">
            {name}
          </h2>
          <p className="truncate text-muted text-sm">{caption}</p>
        </div>
        <SegmentedControl label="Show as" options={MODES} value={mode} onChange={setMode} />
      </div>
      {mode === 'json' ? (
        <JsonView name={name} json={writeJson(value, 2)} />
      ) : (
        <div
          className="relative flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto p-4"
          tabIndex={isReadOnly ? 0 : undefined}
        >
          {status}
          <fieldset role="none" disabled={isReadOnly} className="contents">
            {children}
          </fieldset>
        </div>
      )}
    </>
  )
}

function JsonView({ name, json }: { name: string; json: string }) {
  return (
    <div className="relative flex min-h-0 flex-col p-4">
      <CodeEditor readOnly label={`${name} as JSON`} value={json} />
      <CopyButton text={json} label="Copy JSON" variant="secondary" className="absolute end-6 top-5.5" />
    </div>
  )
}
