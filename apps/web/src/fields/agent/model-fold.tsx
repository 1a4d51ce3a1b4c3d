import { DRY_RUN_PROVIDER, isUnmetNeed, type ModelSettings } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { errorMessage } from '../../base/api/error-message.ts'
import { countOf } from '../../base/format/count-of.ts'
import { ProviderSelect } from '../../base/look/provider-logo.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Field } from '../../base/ui/field.tsx'
import { messageInWords } from '../../editor/problems/problem-in-words.ts'
import { providerNamed, useProjectProviders } from '../../editor/providers/provider.ts'
import { at, type Binding, fieldPath, setValue } from '../form/binding.ts'
import { Fold } from '../form/fold.tsx'
import { FallbacksField } from './fallbacks-field.tsx'
import { ModelNameField } from './model-name-field.tsx'

export function ModelFold({ model }: { model: Binding<ModelSettings> }) {
  const { data: providers, error } = useProjectProviders()
  const { provider: chosen, name, ...rest } = model.value ?? {}
  const fallback = providerNamed(providers, undefined)
  const provider = providerNamed(providers, chosen)
  const isDryRun = chosen ? chosen === DRY_RUN_PROVIDER : providers?.length === 0
  const isUnlisted = chosen !== undefined && !isDryRun && !provider
  const lack = model.form.problems.find((problem) => problem.path === fieldPath(model) && isUnmetNeed(problem))

  // A model's name means nothing to another provider, so it goes with the old one.
  function choose(next: string): void {
    const settings = next ? { provider: next, ...rest } : rest
    setValue(model, 'Model', Object.keys(settings).length > 0 ? settings : undefined)
  }

  const fallbacks = rest.fallbacks?.length
  const summary = [isDryRun ? 'Dry run' : (name ?? chosen ?? 'Default'), fallbacks && countOf(fallbacks, 'fallback')]

  return (
    <Fold
      title="Model"
      summary={summary.filter(Boolean).join(', ')}
      bindings={[at(model, 'provider'), at(model, 'name'), at(model, 'fallbacks')]}
      isWanted={Boolean(lack) || model.form.focusRequest === fieldPath(model)}
    >
      <Field
        label="Model"
        hint={isDryRun && 'Dry run makes up its answers, for trying the wiring.'}
        error={lack && messageInWords(model.form.project, lack)}
      >
        <ProviderSelect
          preset={provider?.preset}
          data-field={fieldPath(model)}
          value={chosen ?? ''}
          onChange={(event) => choose(event.target.value)}
        >
          <option value="">
            {providers
              ? `Default (${fallback ? [fallback.name, fallback.model].filter(Boolean).join(' · ') : 'Dry run'})`
              : 'Default'}
          </option>
          {providers?.map((each) => (
            <option key={each.name}>{each.name}</option>
          ))}
          {isUnlisted && <option>{chosen}</option>}
          <option value={DRY_RUN_PROVIDER}>Dry run</option>
        </ProviderSelect>
      </Field>
      {error && <Callout tone="warning">The providers could not be listed. {errorMessage(error)}</Callout>}
      {isUnlisted && providers && (
        <Callout tone="warning">
          There is no provider named "{chosen}", so no model can be asked. Choose another, or add it in{' '}
          <Link to="/settings" className="font-medium underline">
            Settings
          </Link>
          .
        </Callout>
      )}
      <ModelNameField key={chosen} binding={at(model, 'name')} provider={provider} isOffered={!!chosen && !isDryRun} />
      <FallbacksField model={model} />
    </Fold>
  )
}
