import { nameInWords, type Owner, resourceOf, type Tool, toolKind, toolTarget, toolTitle } from '@baton/spec'
import { CircleAlert, Plus, ShieldCheck } from 'lucide-react'
import { useId } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { useSelect } from '../../editor/view/builder-view.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { OwnerAvatar } from '../../editor/view/owner-avatar.tsx'
import { bind, type Form, problemAt } from '../../fields/form/binding.ts'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { toolView } from '../../kinds/index.ts'
import { approvalLabel } from '../canvas/tool-marks.ts'

/** What a tool reaches, in a word or two. */
function subjectOf(tool: Tool): string {
  if (toolTarget(tool)) return toolKind(tool).link === 'handoff' ? 'hand-off' : 'agent'
  const resource = resourceOf(tool)
  return resource ? nameInWords(resource.name) : toolView(tool).subject(tool)
}

function ToolRow({ form, owner, name, tool }: { form: Form; owner: Owner; name: string; tool: Tool }) {
  const select = useSelect()
  const target = toolTarget(tool)
  const { icon: Icon } = toolView(tool)
  const approval = approvalLabel(tool)
  return (
    <li>
      <button
        type="button"
        title={name}
        className="flex h-7 w-full items-center gap-2 rounded-md px-1.5 text-start -outline-offset-2 enabled:hover:bg-hover"
        onClick={() => select({ kind: 'tool', owner, name })}
      >
        {target ? (
          <OwnerAvatar name={target} size="sm" />
        ) : (
          <span className="grid size-4.5 shrink-0 place-items-center rounded-[5px] bg-tool-soft text-tool">
            <Icon aria-hidden className="size-3" />
          </span>
        )}
        <span className="truncate">{toolTitle(form.project, name, tool)}</span>{' '}
        {approval && <ShieldCheck role="img" aria-label={approval} className="size-3.5 shrink-0 text-warning" />}
        {problemAt(bind(form, [owner.section, owner.name, 'tools', name])) && (
          <CircleAlert role="img" aria-label="problem" className="size-3.5 shrink-0 text-danger" />
        )}
        <span className="ms-auto max-w-2/5 shrink-0 truncate text-muted text-sm">{subjectOf(tool)}</span>
      </button>
    </li>
  )
}

export function ToolList({ form, owner }: { form: Form; owner: Owner }) {
  const id = useId()
  const tools = Object.entries(toolsOf(form.project, owner))
  return (
    <section aria-labelledby={id} className="flex flex-col gap-1.5">
      <div className="flex items-center justify-between">
        <h3 id={id} className="font-medium text-sm">
          Tools
        </h3>
        {!useIsReadOnly() && (
          <Button variant="link" size="sm" className="gap-0.5" onClick={() => openDialog({ type: 'add-tool', owner })}>
            <Plus aria-hidden />
            Add Tool
          </Button>
        )}
      </div>
      {tools.length === 0 ? (
        <p className="rounded-lg border border-dashed px-2.5 py-2 text-muted text-sm">
          None yet, so it answers on its own.
        </p>
      ) : (
        <ul className="rounded-lg border p-1">
          {tools.map(([name, tool]) => (
            <ToolRow key={name} form={form} owner={owner} name={name} tool={tool} />
          ))}
        </ul>
      )}
    </section>
  )
}
