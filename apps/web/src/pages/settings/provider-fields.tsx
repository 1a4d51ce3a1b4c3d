import { apiOf, MODEL_API_LABELS, MODEL_APIS, PRESET_NAMES, type PresetName, providerPresets } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { Select } from '../../base/ui/select.tsx'
import { ModelList } from './model-list.tsx'
import { baseUrlFault, chosenApiOf, keepsStoredKey, keyFault, nameFault, type ProviderDraft } from './provider-draft.ts'
import type { ProviderForm, ProviderFormOptions } from './use-provider-form.ts'

type ProviderFieldsProps = Pick<ProviderFormOptions, 'stored' | 'takenNames'> & { state: ProviderForm }

const BEDROCK_KEYS = 'A Bedrock API key, or an access key written as ID:SECRET or ID:SECRET:SESSION_TOKEN.'
const BEDROCK_MODELS = 'Type the ID of a model or an inference profile, as the Bedrock console shows it.'

export function ProviderFields({ state, stored, takenNames }: ProviderFieldsProps) {
  const { form, listing } = state
  const { errors } = form.formState
  const current = form.watch()
  const { preset: presetName, removeKey } = current
  const preset = providerPresets[presetName]
  const chosenApi = chosenApiOf(current)
  const isBedrock = presetName === 'bedrock'
  const isAddress = !baseUrlFault(current)
  const impliedApi = isAddress ? apiOf({ baseUrl: current.baseUrl }) : preset.api
  const hasList = (chosenApi ?? impliedApi) !== 'bedrock'
  const missingModel = hasList ? 'Type a model’s name, or pick one with List models.' : 'Type a model’s ID.'

  // Listing and testing mark fields without a submit, after which the form would not check them again by itself.
  const recheck = () => form.trigger(Object.keys(errors) as (keyof ProviderDraft)[])
  const register = (name: keyof ProviderDraft, fault?: (draft: ProviderDraft) => string | undefined) =>
    form.register(name, { validate: (_, draft) => fault?.(draft), onChange: recheck })

  return (
    <>
      {!stored && (
        <div className="grid grid-cols-2 gap-3">
          <Field label="Service">
            <Select value={presetName} onChange={(event) => state.choosePreset(event.target.value as PresetName)}>
              {PRESET_NAMES.map((name) => (
                <option key={name} value={name}>
                  {providerPresets[name].label}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Provider Name" error={errors.name?.message}>
            <Input spellCheck={false} {...register('name', ({ name }) => nameFault(name.trim(), takenNames))} />
          </Field>
        </div>
      )}
      <Field
        label="Base URL"
        error={errors.baseUrl?.message}
        hint={isBedrock && 'Write your region in it, such as us-east-1.'}
      >
        <Input
          type="url"
          autoFocus={!current.baseUrl}
          spellCheck={false}
          placeholder={preset.baseUrl ?? preset.baseUrlExample}
          {...register('baseUrl', baseUrlFault)}
        />
      </Field>
      <Field label="API">
        <Select
          value={chosenApi ?? 'automatic'}
          onChange={({ target }) => form.setValue('api', target.value as ProviderDraft['api'])}
        >
          <option value="automatic">Automatic{isAddress && ` (${MODEL_API_LABELS[impliedApi]})`}</option>
          {MODEL_APIS.map((api) => (
            <option key={api} value={api}>
              {MODEL_API_LABELS[api]}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="API Key"
        optional={!preset.needsKey}
        error={errors.apiKey?.message}
        hint={`${isBedrock ? BEDROCK_KEYS : ''} Stored encrypted, sent only to the base URL, and never shown again.`}
        action={
          stored?.hasKey && !preset.needsKey && <Checkbox label="Remove the stored key" {...register('removeKey')} />
        }
      >
        <Input
          type="password"
          autoFocus={!stored && preset.needsKey && !!current.baseUrl}
          autoComplete="new-password"
          disabled={removeKey}
          placeholder={keepsStoredKey(current, stored) ? 'Leave empty to keep the stored key' : undefined}
          {...register('apiKey', (draft) => keyFault(draft, stored))}
        />
      </Field>
      <Field
        label="Default Model"
        error={errors.model?.message}
        hint={`For agents that do not name a model of their own. ${hasList ? '' : BEDROCK_MODELS}`}
      >
        <div className="flex gap-2">
          <Input spellCheck={false} {...register('model', ({ model }) => (model.trim() ? undefined : missingModel))} />
          {hasList && (
            <Popover
              modal
              label="Models"
              align="end"
              className="w-96 p-0"
              open={!!listing.data?.names.length}
              onOpenChange={(open) => (open ? state.listModels() : listing.reset())}
              trigger={<Button loading={listing.isPending}>List models</Button>}
            >
              <ModelList
                models={listing.data?.names ?? []}
                current={current.model}
                suggested={listing.data?.suggested}
                onPick={(model) => {
                  form.setValue('model', model, { shouldValidate: true })
                  listing.reset()
                }}
              />
            </Popover>
          )}
        </div>
      </Field>
    </>
  )
}
