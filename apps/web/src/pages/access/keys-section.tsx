import { useMutation, useQuery } from '@tanstack/react-query'
import { KeyRound, Plus } from 'lucide-react'
import { useState } from 'react'
import { type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { timeAgo } from '../../base/format/time-ago.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { ListRow } from '../../base/ui/list-row.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { ShownOnce } from '../../base/ui/shown-once.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { SelectField } from '../../fields/form/select-field.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'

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
    <ListRow
      icon={<KeyRound />}
      title={name}
      details={
        <p>
          <code>baton_…{ending}</code> · made by {createdBy}
        </p>
      }
    >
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
    </ListRow>
  )
}

function NewKeyDialog({ onMade, onClose }: { onMade(): unknown; onClose(): void }) {
  const projectId = useProjectId()
  const form = useRequestForm({
    initial: { name: '', purpose: 'call' as Key['purpose'] },
    send: (values) => trpcClient.keys.create.mutate({ projectId, ...values }).finally(() => void onMade()),
  })
  const hint = 'Send it in the header "Authorization: Bearer <key>".'
  return (
    <FormDialog
      waits
      form={form}
      title="New API key"
      submitLabel="Make key"
      renderResult={({ key }) => <ShownOnce label="API key" value={key} hint={hint} onClose={onClose} />}
      onClose={onClose}
    >
      <TextField
        binding={form.field('name')}
        label="Name"
        hint="What will use it."
        placeholder="Help desk"
        input={{ required: true }}
      />
      <SelectField binding={form.field('purpose')} label="Purpose" options={PURPOSES} />
    </FormDialog>
  )
}

export function KeysSection() {
  const projectId = useProjectId()
  const keys = useQuery(trpc.keys.list.queryOptions({ projectId }))
  // Set while the dialog is open.
  const [isAdding, setAdding] = useState(false)
  return (
    <>
      <ListSection
        title="API keys"
        description="For programs. Each works in this project only, and for one purpose."
        actions={
          <Button onClick={() => setAdding(true)}>
            <Plus />
            New key
          </Button>
        }
        query={keys}
        rows={keys.data?.map((key) => <KeyRow key={key.id} apiKey={key} onRevoked={keys.refetch} />)}
        empty="None yet. Make one when your own app, a script or CI has to call this project. People sign in instead."
      />
      {isAdding && <NewKeyDialog onMade={keys.refetch} onClose={() => setAdding(false)} />}
    </>
  )
}
