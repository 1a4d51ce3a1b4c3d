import { useMutation } from '@tanstack/react-query'
import { type SubmitEvent, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useUser } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { nameFault } from '../form/name-fault.ts'
import { parseHosts } from '../form/parse-hosts.ts'
import { ProjectPicker } from './project-picker.tsx'
import { refreshSecrets, useSecrets } from './use-secrets.ts'

interface SecretDialogProps {
  initial?: { name?: string; hosts?: string[] }
  /** Whether the secret named in `initial` exists, and gets a new value. */
  replaces?: boolean
  /** The project whose form opened the dialog. It gets the secret. */
  projectId?: string
  onSaved?(name: string): void
  onClose(): void
}

export function SecretDialog({ initial, replaces = false, projectId, onSaved, onClose }: SecretDialogProps) {
  const { data: secrets = [] } = useSecrets()
  const [typedName, setName] = useState(initial?.name ?? '')
  const [value, setValue] = useState('')
  const [typedHosts, setHosts] = useState(initial?.hosts?.join(', ') ?? '')
  const [giveTo, setGiveTo] = useState(projectId ? [projectId] : [])
  const asksForProjects = useUser() !== undefined && !replaces && !projectId
  const [wasSubmitted, setSubmitted] = useState(false)
  const name = typedName.trim().replace(/\s+/g, '_')
  // The request holds the value, so no cache keeps it.
  const save = useMutation(
    trpc.secrets.set.mutationOptions({
      gcTime: 0,
      async onSuccess() {
        await refreshSecrets()
        onSaved?.(name)
        onClose()
      },
    }),
  )

  const parsed = parseHosts(typedHosts)
  const hosts = parsed.error === undefined ? parsed.value : undefined
  const taken = Object.fromEntries(secrets.map((secret) => [secret.name, true]))
  const faults = {
    name: replaces || save.isPending ? undefined : nameFault(taken, 'a secret')(name),
    value: value.trim() ? undefined : 'Enter the value.',
    hosts: hosts ? undefined : (parsed.error ?? 'Name at least one host.'),
  }
  const shown = wasSubmitted ? faults : undefined

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    // This dialog can open from another form, which would be submitted too.
    event.stopPropagation()
    setSubmitted(true)
    if (hosts && !faults.name && !faults.value && !save.isPending) save.mutate({ name, value, hosts, giveTo })
  }

  return (
    <Dialog
      title={replaces ? `Replace ${name}` : 'Add secret'}
      description="It is stored encrypted, and can never be read back."
      onOpenChange={onClose}
    >
      <DialogForm onSubmit={submit}>
        <DialogBody>
          {!replaces && (
            <Field label="Secret Name" error={shown?.name} hint="A project holds only this name.">
              <Input
                spellCheck={false}
                placeholder="HELPDESK_API_KEY"
                value={typedName}
                onChange={(event) => setName(event.target.value)}
              />
            </Field>
          )}
          <Field label="Value" error={shown?.value}>
            <Input
              type="password"
              autoComplete="new-password"
              value={value}
              onChange={(event) => setValue(event.target.value)}
            />
          </Field>
          <Field
            label="Hosts"
            error={shown?.hosts}
            hint="The only hosts that it may be sent to, with commas between them. To change them later, enter the value again."
          >
            <Input
              dir="ltr"
              spellCheck={false}
              placeholder="api.example.com"
              value={typedHosts}
              onChange={(event) => setHosts(event.target.value)}
            />
          </Field>
          {asksForProjects && <ProjectPicker chosen={giveTo} onChange={setGiveTo} />}
          {save.error && <Callout tone="danger">{errorMessage(save.error)}</Callout>}
        </DialogBody>
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" loading={save.isPending}>
            Save secret
          </Button>
        </DialogFooter>
      </DialogForm>
    </Dialog>
  )
}
