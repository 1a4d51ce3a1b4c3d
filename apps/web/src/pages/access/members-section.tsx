import { useMutation, useQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { Plus, X } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { refreshSession } from '../../base/api/refresh-session.ts'
import { useUser } from '../../base/api/session.ts'
import { queryClient, type RouterInputs, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { PersonLabel } from '../../base/ui/person-label.tsx'
import { Select } from '../../base/ui/select.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { flushDocument, useIsReadOnly, useProjectId } from '../../editor/document/document-store.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'

type Role = NonNullable<RouterInputs['members']['set']['role']>

const ROLES: Record<Role, string> = { viewer: 'Viewer', approver: 'Approver', builder: 'Builder' }
const RULE =
  'Viewers read the project and its runs. Approvers also decide calls. Builders also edit, publish and share it.'

const roleOptions = Object.entries(ROLES).map(([role, label]) => (
  <option key={role} value={role}>
    {label}
  </option>
))

interface AddMemberProps {
  others: RouterOutputs['members']['list']
  onAdd(userId: string, role: Role): Promise<void>
  onClose(): void
}

function AddMemberDialog({ others, onAdd, onClose }: AddMemberProps) {
  const form = useRequestForm({
    initial: { userId: others[0]?.id ?? '', role: 'viewer' as Role },
    send: ({ userId, role }) => onAdd(userId, role).then(onClose),
  })
  const { userId, role } = form.values
  return (
    <FormDialog waits form={form} title="Add a member" submitLabel="Add member" onClose={onClose}>
      <Field label="Person" hint="An admin invites new people, in Settings.">
        <Select required value={userId} onChange={({ target }) => form.set({ userId: target.value })}>
          {others.length === 0 && <option value="">Everyone is a member already</option>}
          {others.map(({ id, name, email }) => (
            <option key={id} value={id}>
              {name === email ? email : `${name} (${email})`}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Role" hint={RULE}>
        <Select value={role} onChange={({ target }) => form.set({ role: target.value as Role })}>
          {roleOptions}
        </Select>
      </Field>
    </FormDialog>
  )
}

function LeaveDialog({ userId, onClose }: { userId: string; onClose(): void }) {
  const projectId = useProjectId()
  const navigate = useNavigate()
  const leave = useMutation({
    async mutationFn() {
      await flushDocument()
      await trpcClient.members.set.mutate({ projectId, userId, role: null })
      await navigate({ to: '/' })
      await Promise.all([queryClient.invalidateQueries(trpc.projects.list.pathFilter()), refreshSession()])
    },
  })
  return (
    <ConfirmDialog
      title="Leave this project?"
      description="You will no longer see it. Only one of its builders, or an admin, can add you again."
      confirmLabel="Leave"
      mutation={leave}
      onConfirm={() => leave.mutate()}
      onOpenChange={onClose}
    />
  )
}

export function MembersSection() {
  const projectId = useProjectId()
  const isReadOnly = useIsReadOnly()
  const people = useQuery(trpc.members.list.queryOptions({ projectId }))
  const [isAdding, setAdding] = useState(false)
  const [isLeaving, setLeaving] = useState(false)
  const me = useUser()?.id
  async function setRole(userId: string, role: Role | null): Promise<void> {
    await trpcClient.members.set.mutate({ projectId, userId, role })
    await Promise.all([people.refetch(), refreshSession()])
  }
  const change = (userId: string, role: Role | null) =>
    setRole(userId, role).catch((error) => toast.error(errorMessage(error)))
  const others = people.data?.filter(({ role, isAdmin }) => !role && !isAdmin) ?? []
  const rows = people.data
    ?.filter((person) => !others.includes(person))
    .map((person) => (
      <li key={person.id}>
        <PersonLabel person={person} />
        {person.isAdmin && <Badge tone="accent">Admin</Badge>}
        {!person.isAdmin &&
          person.role &&
          (isReadOnly ? (
            <Badge>{ROLES[person.role]}</Badge>
          ) : (
            <>
              <div className="w-32">
                <Select
                  aria-label={`Role of ${person.name}`}
                  value={person.role}
                  onChange={({ target }) => change(person.id, target.value as Role)}
                >
                  {roleOptions}
                </Select>
              </div>
              <IconButton
                label={`Remove ${person.name}`}
                onClick={() => (person.id === me ? setLeaving(true) : change(person.id, null))}
              >
                <X />
              </IconButton>
            </>
          ))}
      </li>
    ))
  return (
    <>
      <ListSection
        title="Members"
        description="Nobody else can see this project."
        actions={
          !isReadOnly && (
            <Button disabled={!rows} onClick={() => setAdding(true)}>
              <Plus />
              Add member
            </Button>
          )
        }
        query={people}
        rows={rows}
      />
      {isLeaving && me && <LeaveDialog userId={me} onClose={() => setLeaving(false)} />}
      {isAdding && <AddMemberDialog others={others} onAdd={setRole} onClose={() => setAdding(false)} />}
    </>
  )
}
