import { DRY_RUN_PROVIDER, MAX_FALLBACKS, type ModelChoice, type ModelSettings } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { ProviderSelect } from '../../base/look/provider-logo.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Switch } from '../../base/ui/switch.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { nextFallback, type Provider, providerNamed, useProjectProviders } from '../../editor/providers/provider.ts'
import { at, type Binding, fieldPath, problemAt, setValue } from '../form/binding.ts'
import { FieldFindings } from '../form/field-findings.tsx'
import { Group } from '../form/group.tsx'
import { OrderedList } from '../form/ordered-list.tsx'
import { ModelNameField } from './model-name-field.tsx'

const TITLE = 'Fallbacks'

const namesOf = (fallbacks: ModelChoice[]) => fallbacks.map(({ name, provider }) => name ?? provider).join(', ')

interface FallbackFieldsProps {
  fallback: Binding<ModelChoice>
  providers: Provider[] | undefined
  /** That of the agent's own model, which a fallback takes unless it names another. */
  ownProvider: string | undefined
}

function FallbackFields({ fallback, providers, ownProvider }: FallbackFieldsProps) {
  const binding = at(fallback, 'provider')
  // A model's name means nothing to another provider, so it goes with the old one.
  const { provider: chosen, name, ...settings } = fallback.value ?? {}
  const provider = providerNamed(providers, chosen ?? ownProvider)
  const isUnlisted = chosen !== undefined && !provider
  return (
    <>
      <Field
        label="Provider"
        error={problemAt(binding)}
        hint={isUnlisted && providers && chosen !== DRY_RUN_PROVIDER && 'Settings has no provider of this name.'}
      >
        <ProviderSelect
          preset={provider?.preset}
          data-field={fieldPath(binding)}
          value={chosen ?? ''}
          onChange={({ target }) =>
            setValue(fallback, TITLE, target.value ? { provider: target.value, ...settings } : settings)
          }
        >
          <option value="">Same as the main model’s</option>
          {providers?.map((each) => (
            <option key={each.name}>{each.name}</option>
          ))}
          {isUnlisted && <option>{chosen}</option>}
        </ProviderSelect>
      </Field>
      <FieldFindings at={[fallback, binding]} />
      <ModelNameField key={chosen} binding={at(fallback, 'name')} provider={provider} isOffered isBrief />
    </>
  )
}

export function FallbacksField({ model }: { model: Binding<ModelSettings> }) {
  const providers = useProjectProviders().data
  const shared = useQuery(trpc.providers.fallbacks.queryOptions({ projectId: useProjectId() })).data ?? []
  const binding = at(model, 'fallbacks')
  const { provider, fallbacks = [] } = model.value ?? {}
  // Dry run never fails.
  if (fallbacks.length === 0 && (provider ? provider === DRY_RUN_PROVIDER : providers?.length === 0)) return null

  const mayShare = !provider && fallbacks.length === 0 && shared.length > 0
  // An empty list, unlike none, turns those from Settings off.
  const isSharing = mayShare && binding.value === undefined
  return (
    <Group
      title={TITLE}
      hint={`Up to ${MAX_FALLBACKS} models that are asked in this order when the main model fails. Without any, an agent on the default provider uses those from Settings.`}
    >
      {mayShare && (
        <Switch
          label="Use the Fallbacks from Settings"
          hint={namesOf(shared)}
          checked={isSharing}
          onChange={({ target }) => setValue(binding, TITLE, target.checked ? undefined : [])}
        />
      )}
      <OrderedList<ModelChoice>
        binding={binding}
        noun="Fallback"
        next={nextFallback(providers, provider, fallbacks)}
        onChange={(next) => setValue(binding, TITLE, next.length > 0 ? next : undefined)}
      >
        {(fallback) => <FallbackFields fallback={fallback} providers={providers} ownProvider={provider} />}
      </OrderedList>
    </Group>
  )
}
