import { admitsApprover } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useUser } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { type Binding, fieldPath, problemAt, setValue } from '../../fields/form/binding.ts'

const LABEL = 'Approvers'

/** Local mode has nobody to choose from, so there it shows only the names that a file brought. */
export function ApproversField({ binding }: { binding: Binding<string[]> }) {
  const hasAccounts = useUser() !== undefined
  const { data = [] } = useQuery(
    trpc.members.list.queryOptions({ projectId: useProjectId() }, { enabled: hasAccounts }),
  )
  const chosen = binding.value ?? []
  if (!hasAccounts && chosen.length === 0) return null
  const deciders = data.filter(({ role, isAdmin }) => isAdmin || role === 'builder' || role === 'approver')
  const strangers = chosen.filter((address) => !deciders.some(({ email }) => email === address.toLowerCase()))
  const choices = [
    ...deciders.map(({ name, email }) => ({ name, email, hint: name === email ? undefined : email })),
    ...strangers.map((name) => ({
      name,
      email: name.toLowerCase(),
      hint: hasAccounts ? 'Has no role that can decide here.' : undefined,
    })),
  ]
  function toggle(email: string, isOn: boolean): void {
    const next = isOn ? [...chosen, email] : chosen.filter((address) => address.toLowerCase() !== email)
    setValue(binding, LABEL, next.length > 0 ? next : undefined)
  }
  return (
    <fieldset data-field={fieldPath(binding)} className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium text-sm">{LABEL}</legend>
      {choices.map(({ name, email, hint }) => (
        <Checkbox
          key={email}
          label={name}
          hint={hint}
          checked={admitsApprover(chosen, email)}
          onChange={({ target }) => toggle(email, target.checked)}
        />
      ))}
      <p className="text-muted text-sm">
        {problemAt(binding) ??
          (chosen.length > 0
            ? 'With accounts, nobody else can decide: no admin, key or caller.'
            : 'With none chosen, any approver or builder can decide.')}
      </p>
    </fieldset>
  )
}
