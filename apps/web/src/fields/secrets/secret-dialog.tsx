import { useUser } from '../../base/api/session.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { FormDialog } from '../form/form-dialog.tsx'
import { parseHosts } from '../form/hosts-field.tsx'
import { nameFault } from '../form/name-fault.ts'
import { TextField } from '../form/text-field.tsx'
import { useNamedForm } from '../form/use-named-form.ts'
import { isNowhere, TOKEN_SECRET_HOST } from './new-secret.ts'
import { ProjectPicker } from './project-picker.tsx'
import { TokenSecretField, tokenSecretFault } from './token-secret-field.tsx'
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

const nameOf = (typed: string) => typed.trim().replace(/\s+/g, '_')

function readHosts(typed: string): { hosts: string[]; fault?: string } {
  const parsed = parseHosts(typed)
  if (parsed.error === undefined && parsed.value) return { hosts: parsed.value }
  return { hosts: [], fault: parsed.error ?? 'Name at least one host.' }
}

export function SecretDialog({ initial, replaces = false, projectId, onSaved, onClose }: SecretDialogProps) {
  const { data: secrets = [] } = useSecrets()
  const asksForProjects = useUser() !== undefined && !replaces && !projectId
  const staysHere = initial?.hosts?.length === 1 && initial.hosts.every(isNowhere)
  const signsTokens = initial?.hosts?.includes(TOKEN_SECRET_HOST)
  const taken = Object.fromEntries(secrets.map((secret) => [secret.name, true]))
  const form = useNamedForm({
    initial: {
      name: initial?.name ?? '',
      value: '',
      hosts: initial?.hosts?.join(', ') ?? '',
      giveTo: projectId ? [projectId] : [],
    },
    exists: replaces,
    nameOf,
    nameFault: nameFault(taken, 'a secret'),
    faults: ({ value, hosts }) => ({
      ...(signsTokens && { value: tokenSecretFault(value) }),
      hosts: readHosts(hosts).fault,
    }),
    async save({ hosts, ...values }) {
      await trpcClient.secrets.set.mutate({ ...values, hosts: readHosts(hosts).hosts })
      await refreshSecrets()
    },
    onSaved,
    onClose,
  })
  return (
    <FormDialog
      form={form}
      title={replaces ? `Replace ${initial?.name}` : 'Add secret'}
      description={`It is stored encrypted, and can never be read back.${staysHere ? ' It only checks signatures, and is sent nowhere.' : ''}`}
      submitLabel="Save secret"
      onClose={onClose}
    >
      {!replaces && (
        <TextField
          binding={form.field('name')}
          label="Secret Name"
          hint="A project holds only this name."
          placeholder="HELPDESK_API_KEY"
          input={{ spellCheck: false }}
        />
      )}
      {signsTokens ? (
        <TokenSecretField binding={form.field('value')} onChange={(value) => form.set({ value })} />
      ) : (
        <TextField
          binding={form.field('value')}
          label="Value"
          // A key that is pasted at once must not land in the name, where it would be shown and stored as plain text.
          input={{ type: 'password', autoComplete: 'new-password', 'data-autofocus': !!initial?.name }}
        />
      )}
      {!staysHere && (
        <TextField
          binding={form.field('hosts')}
          label="Hosts"
          hint="The only hosts that it may be sent to, with commas between them. To change them later, enter the value again."
          placeholder="api.example.com"
          input={{ dir: 'ltr', spellCheck: false }}
        />
      )}
      {asksForProjects && <ProjectPicker chosen={form.values.giveTo} onChange={(giveTo) => form.set({ giveTo })} />}
    </FormDialog>
  )
}
