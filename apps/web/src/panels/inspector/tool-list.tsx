import type { Owner } from '@baton/spec'
import { Badge } from '../../base/ui/badge.tsx'
import { useSelect } from '../../editor/view/builder-view.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { AddRowButton } from '../../fields/form/add-row-button.tsx'
import { bind, type Form, problemAt } from '../../fields/form/binding.ts'
import { Choice, ChoiceList } from '../../fields/form/choice-list.tsx'
import { Group } from '../../fields/form/group.tsx'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { toolView } from '../../kinds/index.ts'
import { approvalLabel, toolMarks } from '../canvas/tool-marks.ts'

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
