import type { Owner } from '@baton/spec'
import { toolView } from '../../kinds/index.ts'
import { Badge } from '../../ui/badge.tsx'
import { useSelect } from '../builder/builder-view.ts'
import { approvalLabel } from '../canvas/approval-label.ts'
import { toolMarks } from '../canvas/tool-marks.ts'
import { openDialog } from '../dialogs/dialog-store.ts'
import { AddRowButton } from '../forms/add-row-button.tsx'
import { bind, type Form, problemAt } from '../forms/binding.ts'
import { Choice, ChoiceList } from '../forms/choice-list.tsx'
import { Group } from '../forms/group.tsx'
import { toolsOf } from '../forms/tools-of.ts'

export function ToolList({ form, owner }: { form: Form; owner: Owner }) {
  const select = useSelect()
  const tools = Object.entries(toolsOf(form.project, owner))

  return (
    <Group title="Tools" hint={tools.length === 0 ? 'None yet, so it answers on its own.' : undefined}>
      <ChoiceList>
        {tools.map(([name, tool]) => (
          <Choice
            key={name}
            icon={toolView(tool).icon}
            tone="tool"
            label={name}
            description={[toolView(tool).subject(tool), ...toolMarks(tool)].join(' · ')}
            badge={
              problemAt(bind(form, [owner.section, owner.name, 'tools', name])) ? (
                <Badge tone="danger">problem</Badge>
              ) : (
                approvalLabel(tool) && <Badge tone="warning">{approvalLabel(tool)}</Badge>
              )
            }
            onChoose={() => select({ kind: 'tool', owner, name })}
          />
        ))}
      </ChoiceList>
      <AddRowButton onClick={() => openDialog({ type: 'add-tool', owner })}>Add Tool</AddRowButton>
    </Group>
  )
}
