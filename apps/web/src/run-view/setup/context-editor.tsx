import { Plus, SlidersHorizontal, X } from 'lucide-react'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { changeChatSetup, useChatSetup } from './chat-setup-store.ts'
import { type ContextRow, rowFault } from './context-rows.ts'

interface RowProps {
  row: ContextRow
  number: number
  fault: string | undefined
  onChange: (row: ContextRow) => void
  onRemove: () => void
}

function Row({ row, number, fault, onChange, onRemove }: RowProps) {
  return (
    <div className="grid grid-cols-[2fr_3fr_auto] items-center gap-1.5">
      <Input
        aria-label={`Key ${number}`}
        aria-invalid={fault ? true : undefined}
        placeholder="Key"
        autoFocus={!row.key && !row.value}
        value={row.key}
        onChange={(event) => onChange({ ...row, key: event.target.value })}
      />
      <Input
        aria-label={`Value ${number}`}
        placeholder="Value"
        value={row.value}
        onChange={(event) => onChange({ ...row, value: event.target.value })}
      />
      <IconButton label={`Remove row ${number}`} onClick={onRemove}>
        <X />
      </IconButton>
      {fault && <p className="wrap-anywhere col-span-3 text-danger text-sm">{fault}</p>}
    </div>
  )
}

export function ContextEditor() {
  const projectId = useProjectId()
  const rows = useChatSetup('context')
  const setRows = (context: ContextRow[]) => changeChatSetup(projectId, { context })
  const count = rows.filter(({ key, value }) => key || value).length
  const trigger = (
    <Button variant="ghost" size="sm" className="px-1.5">
      <SlidersHorizontal /> Context {count > 0 && <Badge tone="accent">{count}</Badge>}
    </Button>
  )
  return (
    <Popover label="Context" trigger={trigger} side="top" className="flex w-84 flex-col gap-2">
      <p className="font-semibold">Context</p>
      <p className="text-muted text-sm">
        Values that travel with each run, such as a customer's ID. They are never sent to a model, and a sub-agent's
        tools see them only with Pass Agent Context.
      </p>
      {rows.map((row, index) => (
        <Row
          key={index}
          row={row}
          number={index + 1}
          fault={rowFault(rows, index)}
          onChange={(next) => setRows(rows.with(index, next))}
          onRemove={() => setRows(rows.toSpliced(index, 1))}
        />
      ))}
      <Button size="sm" className="self-start" onClick={() => setRows([...rows, { key: '', value: '' }])}>
        <Plus /> Add value
      </Button>
    </Popover>
  )
}
