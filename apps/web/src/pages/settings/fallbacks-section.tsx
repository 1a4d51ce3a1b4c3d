import { MAX_FALLBACKS, type ModelChoice } from '@baton/spec'
import { useMutation, useQuery } from '@tanstack/react-query'
import { useId, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { nextFallback, type Provider, providerNamed } from '../../editor/providers/provider.ts'
import { useModelNames } from '../../fields/agent/use-model-names.tsx'
import { OrderedRows } from '../../fields/form/ordered-list.tsx'

interface FallbackFieldsProps {
  fallback: ModelChoice
  providers: Provider[]
  onChange: (fallback: ModelChoice) => void
}

function FallbackFields({ fallback, providers, onChange }: FallbackFieldsProps) {
  const provider = providerNamed(providers, fallback.provider)
  const { input, list } = useModelNames(provider)
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label="Provider" error={provider ? undefined : 'This provider is gone. Choose another.'}>
        <Select value={fallback.provider} onChange={({ target }) => onChange({ provider: target.value })}>
          {!provider && <option>{fallback.provider}</option>}
          {providers.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
      <Field label="Model Name" optional>
        <Input
          {...input}
          placeholder={provider?.model}
          value={fallback.name ?? ''}
          onChange={({ target }) => onChange({ ...fallback, name: target.value })}
        />
      </Field>
      {list}
    </div>
  )
}

function FallbacksForm({ saved, providers }: { saved: ModelChoice[]; providers: Provider[] }) {
  const [edit, setEdit] = useState<ModelChoice[]>()
  const fallbacks = edit ?? saved
  const save = useMutation(
    trpc.providers.setFallbacks.mutationOptions({
      async onSuccess() {
        toast.success('Saved the fallbacks')
        await queryClient.invalidateQueries(trpc.providers.fallbacks.queryFilter())
        setEdit(undefined)
      },
    }),
  )
  function change(next: ModelChoice[] | undefined) {
    if (save.isError) save.reset()
    setEdit(next)
  }

  return (
    <form
      className="flex flex-col gap-3 px-4 py-3"
      onSubmit={(event) => {
        event.preventDefault()
        const trimmed = edit?.map(({ provider = '', name }) => ({ provider, name: name?.trim() || undefined }))
        if (trimmed && !save.isPending) save.mutate({ fallbacks: trimmed })
      }}
    >
      {fallbacks.length === 0 && (
        <p className="-mb-1 text-muted">None. While the default provider is down, its agents fail.</p>
      )}
      <OrderedRows<ModelChoice>
        items={fallbacks}
        noun="Fallback"
        next={nextFallback(providers, undefined, fallbacks)}
        onChange={change}
      >
        {(fallback, index) => (
          <FallbackFields
            fallback={fallback}
            providers={providers}
            onChange={(next) => change(fallbacks.with(index, next))}
          />
        )}
      </OrderedRows>
      {save.error && <Callout tone="danger">{errorMessage(save.error)}</Callout>}
      {edit && (
        <div className="flex gap-2">
          <Button type="submit" variant="primary" loading={save.isPending}>
            Save fallbacks
          </Button>
          <Button onClick={() => change(undefined)}>Cancel</Button>
        </div>
      )}
    </form>
  )
}

/** The default provider's fallbacks. It shows once there is a provider. */
export function FallbacksSection() {
  const id = useId()
  const providers = useQuery(trpc.providers.list.queryOptions()).data
  const { data: saved, error, refetch } = useQuery(trpc.providers.fallbacks.queryOptions())
  if (!providers?.length) return null
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <div>
        <h2 id={id} className="font-semibold text-lg">
          Fallback models
        </h2>
        <p className="text-muted">
          Up to {MAX_FALLBACKS}, asked in this order when the default provider fails. An agent that names a provider, or
          has fallbacks of its own, does not use them.
        </p>
      </div>
      <Card>
        {saved && <FallbacksForm saved={saved} providers={providers} />}
        {!saved && !error && <SkeletonRows label="Loading the fallback models" />}
        {!saved && error && (
          <ErrorState title="The fallbacks could not be loaded" message={errorMessage(error)} onRetry={refetch} />
        )}
      </Card>
    </section>
  )
}
