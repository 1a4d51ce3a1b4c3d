import { MAX_FALLBACKS, type ModelChoice } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useId } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { ProviderSelect } from '../../base/look/provider-logo.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Field } from '../../base/ui/field.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { nextFallback, type Provider, providerNamed } from '../../editor/providers/provider.ts'
import { useModelNames } from '../../fields/agent/use-model-names.tsx'
import type { ValueBinding } from '../../fields/form/binding.ts'
import { OrderedRows } from '../../fields/form/ordered-list.tsx'
import { PageForm } from '../../fields/form/page-form.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'

interface FallbackFieldsProps {
  fallback: ModelChoice
  name: ValueBinding<string>
  providers: Provider[]
  onChange: (fallback: ModelChoice) => void
}

function FallbackFields({ fallback, name, providers, onChange }: FallbackFieldsProps) {
  const provider = providerNamed(providers, fallback.provider)
  const { input, list } = useModelNames(provider)
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label="Provider" error={provider ? undefined : 'This provider is gone. Choose another.'}>
        <ProviderSelect
          preset={provider?.preset}
          value={fallback.provider}
          onChange={({ target }) => onChange({ provider: target.value })}
        >
          {!provider && <option>{fallback.provider}</option>}
          {providers.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </ProviderSelect>
      </Field>
      <TextField binding={name} label="Model Name" optional placeholder={provider?.model} input={input} />
      {list}
    </div>
  )
}

function FallbacksForm({ saved, providers }: { saved: ModelChoice[]; providers: Provider[] }) {
  const form = useRequestForm({
    initial: { fallbacks: saved },
    async send(values) {
      const fallbacks = values.fallbacks.map(({ provider = '', name }) => ({
        provider,
        name: name?.trim() || undefined,
      }))
      await trpcClient.providers.setFallbacks.mutate({ fallbacks })
      toast.success('Saved the fallbacks')
      await queryClient.invalidateQueries(trpc.providers.fallbacks.queryFilter())
    },
  })
  const { fallbacks } = form.values
  const change = (next: ModelChoice[] = []) => form.set({ fallbacks: next })
  return (
    <PageForm form={form} className="px-4 py-3" isChanged={form.isEdited} submitLabel="Save fallbacks">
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
            name={form.at('fallbacks', String(index), 'name')}
            providers={providers}
            onChange={(next) => change(fallbacks.with(index, next))}
          />
        )}
      </OrderedRows>
    </PageForm>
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
