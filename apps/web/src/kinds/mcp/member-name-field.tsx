import { type McpTool, type MemberSettings, memberName, renameMember } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { at, type Binding, fieldPath, problemAt } from '../../fields/form/binding.ts'
import { nameFault } from '../../fields/form/name-fault.ts'
import { useRename } from '../../fields/form/use-rename.ts'
import { placeOf } from '../../fields/form/use-typed.ts'
import type { ToolFieldsProps } from '../view/kind-view.ts'

interface MemberNameFieldProps extends ToolFieldsProps<McpTool> {
  member: string
  settings: Binding<MemberSettings>
}

/** Tests go by this name, so it changes as a rename does, and not with each key. */
export function MemberNameField({ tool, owner, member, settings }: MemberNameFieldProps) {
  const binding = at(settings, 'name')
  const others = Object.entries(tool.value?.include ?? {}).filter(([other]) => other !== member)
  const faultOf = nameFault(Object.fromEntries(others.map((entry) => [memberName(...entry), true])), 'a tool')
  const { input, error } = useRename({
    place: placeOf(binding, 'Name'),
    name: binding.value ?? '',
    faultOf: (name) => (name ? faultOf(name) : undefined),
    onRename: (name) =>
      settings.form.edit(`Rename ${member}`, (draft) =>
        renameMember(draft, owner, tool.path.at(-1) ?? '', member, name || undefined),
      ),
  })
  return (
    <Field label="Name for the Model" optional error={error ?? problemAt(binding)}>
      <Input {...input} data-field={fieldPath(binding)} placeholder={member} />
    </Field>
  )
}
