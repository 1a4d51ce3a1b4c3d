import { type Trigger, triggerPath } from '@baton/spec'
import { CopyButton } from '../../base/ui/copy-button.tsx'
import { at, type Binding } from '../../fields/form/binding.ts'
import { TextField } from '../../fields/form/text-field.tsx'
import { parsePath } from './service-path.ts'

interface ServicePathFieldProps {
  trigger: Binding<Extract<Trigger, { path?: string }>>
  /** What follows the path in the URL that is shown. */
  ending?: string
  /** What to do with the URL. */
  note: string
}

/** A trigger's path, and the URL that it makes. */
export function ServicePathField({ trigger, ending = '', note }: ServicePathFieldProps) {
  if (!trigger.value) return null
  const url = `${location.origin}/p/${trigger.form.project.name}${triggerPath(trigger.value)}${ending}`
  return (
    <div className="flex flex-col gap-1.5">
      <TextField
        binding={at(trigger, 'path')}
        label="Service Path"
        placeholder={triggerPath({ ...trigger.value, path: undefined })}
        parse={parsePath}
        input={{ dir: 'ltr', spellCheck: false }}
      />
      <div className="flex items-start gap-1 rounded-md border bg-sunken py-0.5 ps-2.5 pe-0.5">
        <code className="min-w-0 flex-1 break-all py-1.5 font-mono text-xs">
          <span className="font-semibold text-trigger">POST</span> {url}
        </code>
        <CopyButton text={url} label="Copy URL" />
      </div>
      <p className="text-muted text-sm">{note}</p>
    </div>
  )
}
