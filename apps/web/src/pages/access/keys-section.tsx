import { useMutation, useQuery } from '@tanstack/react-query'
import { KeyRound, Plus } from 'lucide-react'
import { useState } from 'react'
import { type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { timeAgo } from '../../base/format/time-ago.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { Select } from '../../base/ui/select.tsx'
import { ShownOnce } from '../../base/ui/shown-once.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'

type Key = RouterOutputs['keys']['list'][number]

const PURPOSES: Record<Key['purpose'], { label: string; hint: string }> = {
  call: { label: 'Call', hint: 'Talks to the published agents, and sees only their answers.' },
  run: { label: 'Run', hint: 'Also starts live runs through the API, and reads every run and its trace.' },
  approve: { label: 'Approve', hint: 'Reads runs, and decides the calls that name no approvers.' },
  build: { label: 'Build', hint: 'Reads, replaces, runs, publishes and deletes the project, as CI would.' },
}

function KeyRow({
  apiKey: { id, name, purpose, ending, createdBy, lastUsedAt },
  onRevoked,
}: {
  apiKey: Key
  onRevoked(): unknown
}) {
  const projectId = useProjectId()
  const [isAsking, setAsking] = useState(false)
  const revoke = useMutation(trpc.keys.revoke.mutationOptions({ onSuccess: onRevoked }))
  return (
    <li>
      <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-tool-soft text-tool">
        <KeyRound aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">{name}</p>
        <p className="wrap-anywhere text-muted text-sm">
          <code>baton_…{ending}</code> · made by {createdBy}
        </p>
      </div>
      <span className="shrink-0 text-muted text-sm">
        {lastUsedAt ? `Used ${timeAgo(new Date(lastUsedAt), Date.now())}` : 'Never used'}
      </span>
      <Badge title={PURPOSES[purpose].hint}>{PURPOSES[purpose].label}</Badge>
      <Button size="sm" aria-label={`Revoke ${name}`} onClick={() => setAsking(true)}>
        Revoke
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={`Revoke ${name}?`}
        description="Whatever uses this key is refused from now on. This cannot be undone."
        confirmLabel="Revoke key"
        mutation={revoke}
        onConfirm={() => revoke.mutate({ projectId, id })}
        onOpenChange={setAsking}
      />
    </li>
  )
}

export function KeysSection() {
  const projectId = useProjectId()
  const keys = useQuery(trpc.keys.list.queryOptions({ projectId }))
  // Set while the dialog is open.
  const [purpose, setPurpose] = useState<Key['purpose']>()
  const close = () => setPurpose(undefined)
  async function create(name: string, purpose: Key['purpose']) {
    const { key } = await trpcClient.keys.create.mutate({ projectId, name, purpose })
    void keys.refetch()
    return (
      <ShownOnce
        label="API key"
        value={key}
        hint='Send it in the header "Authorization: Bearer <key>".'
        onClose={close}
      />
    )
  }
  return (
    <>
      <ListSection
        title="API keys"
        description="For programs. Each works in this project only, and for one purpose."
        actions={
          <Button onClick={() => setPurpose('call')}>
            <Plus />
            New key
          </Button>
        }
        query={keys}
        rows={keys.data?.map((key) => <KeyRow key={key.id} apiKey={key} onRevoked={keys.refetch} />)}
        empty="None yet."
      />
      {purpose && (
        <FormDialog
          title="New API key"
          submitLabel="Make key"
          onSubmit={(field) => create(field('name'), purpose)}
          onClose={close}
        >
          <Field label="Name" hint="What will use it.">
            <Input name="name" placeholder="Help desk" required />
          </Field>
          <Field label="Purpose" hint={PURPOSES[purpose].hint}>
            <Select value={purpose} onChange={({ target }) => setPurpose(target.value as Key['purpose'])}>
              {Object.entries(PURPOSES).map(([value, { label }]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
        </FormDialog>
      )}
    </>
  )
}
