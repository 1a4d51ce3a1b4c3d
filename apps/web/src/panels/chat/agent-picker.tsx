import { useShallow } from 'zustand/shallow'
import { Select } from '../../base/ui/select.tsx'
import { useDocument } from '../../editor/document/document-store.ts'

export function AgentPicker({ agent, onChange }: { agent: string; onChange: (agent: string) => void }) {
  const names = useDocument(useShallow((project) => Object.keys(project.agents ?? {})))
  return (
    <Select
      aria-label="Agent to chat with"
      className="flex-1 [&_select]:h-7 [&_select]:text-sm"
      value={agent}
      onChange={(event) => onChange(event.target.value)}
    >
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  )
}
