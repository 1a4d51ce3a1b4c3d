import type { KnowledgeBase } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { Select } from '../../base/ui/select.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { useProjectProviders } from '../../editor/providers/provider.ts'
import { at, type Binding, setValue } from '../../fields/form/binding.ts'
import { Group } from '../../fields/form/group.tsx'
import { placeOf, useTyped } from '../../fields/form/use-typed.ts'
import { useKnowledgeStatus } from './use-knowledge-status.ts'

const LABEL = 'Embedding Model'

/** A model is written to the document only once it has answered, since every file is then sent to it. */
export function EmbeddingFields({ resource }: { resource: Binding<KnowledgeBase> }) {
  const embedding = at(resource, 'embedding')
  const chosen = embedding.value
  const [untried, setUntried] = useTyped<{ provider: string; name: string; error: string }>(placeOf(embedding, LABEL))
  const { provider = '', name: typed = '' } = untried ?? chosen ?? {}
  const model = { provider, name: typed.trim() }
  const names = useProjectProviders().data?.map(({ name }) => name)
  const status = useKnowledgeStatus(resource.value)
  const projectId = useProjectId()
  const apply = useMutation({
    mutationFn: (tried: typeof model) => trpcClient.knowledge.testEmbedding.mutate({ ...tried, projectId }),
    onSuccess(_, tried) {
      setValue(embedding, LABEL, tried)
      setUntried(undefined)
    },
  })
  const isInUse = provider === chosen?.provider && model.name === chosen.name
  const isUnlisted = chosen && names && !names.includes(chosen.provider)

  function choose(provider: string, name: string): void {
    const isSettled = !provider || (provider === chosen?.provider && name === chosen.name)
    setUntried(isSettled ? undefined : { provider, name, error: 'Choose Use Model to try it and save it.' })
  }

  return (
    <Group
      title="Search by Meaning"
      hint="With an embedding model, a search also finds passages that say it in other words. The files' text is sent to its provider."
    >
      <Field label="Embedding Provider" hint={names?.length === 0 && 'Add a provider in Settings first.'}>
        <Select
          value={provider}
          onChange={({ target }) => {
            choose(target.value, typed)
            apply.reset()
            if (!target.value) setValue(embedding, LABEL, undefined)
          }}
        >
          <option value="">None: search by words only</option>
          {names?.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {isUnlisted && <option>{chosen.provider}</option>}
        </Select>
      </Field>
      {provider && (
        <Field label={LABEL} error={apply.error ? errorMessage(apply.error) : undefined}>
          <div className="flex gap-2">
            <Input
              placeholder="text-embedding-3-small"
              spellCheck={false}
              value={typed}
              onChange={({ target }) => choose(provider, target.value)}
              onKeyDown={onEnter(() => apply.mutate(model))}
            />
            <Button disabled={isInUse} loading={apply.isPending} onClick={() => apply.mutate(model)}>
              {isInUse ? 'In Use' : 'Use Model'}
            </Button>
          </div>
        </Field>
      )}
      {isUnlisted && (
        <Callout tone="warning">
          There is no provider named "{chosen.provider}", so only words are compared. Choose another, or add it in
          Settings.
        </Callout>
      )}
      {status.data?.lacksPgvector && (
        <Callout>
          This Postgres has no pgvector extension. Searching by meaning works, but slowly in a large knowledge base.
          Install pgvector and restart Baton; nothing needs embedding again.
        </Callout>
      )}
    </Group>
  )
}
