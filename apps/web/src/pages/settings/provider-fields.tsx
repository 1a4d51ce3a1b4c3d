import { MODEL_API_LABELS, MODEL_APIS, PRESET_NAMES, type PresetName, providerPresets } from '@baton/spec'
import type { ReactNode } from 'react'
import { ProviderSelect } from '../../base/look/provider-logo.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import type { Provider } from '../../editor/providers/provider.ts'
import { problemAt } from '../../fields/form/binding.ts'
import { TextField } from '../../fields/form/text-field.tsx'
import type { RequestForm } from '../../fields/form/use-request-form.ts'
import {
  baseUrlFault,
  canListModels,
  chosenApiOf,
  impliedApiOf,
  keepsStoredKey,
  type ProviderDraft,
} from './provider-draft.ts'

interface ProviderFieldsProps {
  form: RequestForm<ProviderDraft>
  stored?: Provider
  /** The button that offers the server's models. */
  modelList: ReactNode
  onChoosePreset(preset: PresetName): void
}

const BEDROCK_KEYS = 'A Bedrock API key, or an access key written as ID:SECRET or ID:SECRET:SESSION_TOKEN.'
const BEDROCK_MODELS = 'Type the ID of a model or an inference profile, as the Bedrock console shows it.'

export function ProviderFields({ form, stored, modelList, onChoosePreset }: ProviderFieldsProps) {
  const draft = form.values
  const preset = providerPresets[draft.preset]
  const isBedrock = draft.preset === 'bedrock'
  const hasList = canListModels(draft)
  const removeKey = (
    <Checkbox
      label="Remove the stored key"
      checked={draft.removeKey}
      onChange={({ target }) => form.set({ removeKey: target.checked })}
    />
  )
  return (
    <>
      {!stored && (
        <div className="grid grid-cols-2 gap-3">
          <Field label="Service">
            <ProviderSelect
              preset={draft.preset}
              value={draft.preset}
              onChange={(event) => onChoosePreset(event.target.value as PresetName)}
            >
              {PRESET_NAMES.map((name) => (
                <option key={name} value={name}>
                  {providerPresets[name].label}
                </option>
              ))}
            </ProviderSelect>
          </Field>
          <TextField binding={form.field('name')} label="Provider Name" input={{ spellCheck: false }} />
        </div>
      )}
      <TextField
        binding={form.field('baseUrl')}
        label="Base URL"
        hint={isBedrock && 'Write your region in it, such as us-east-1.'}
        placeholder={preset.baseUrl ?? preset.baseUrlExample}
        input={{ inputMode: 'url', autoFocus: !draft.baseUrl, spellCheck: false }}
      />
      <Field label="API">
        <Select
          value={chosenApiOf(draft) ?? 'automatic'}
          onChange={({ target }) => form.set({ api: target.value as ProviderDraft['api'] })}
        >
          <option value="automatic">
            Automatic{!baseUrlFault(draft) && ` (${MODEL_API_LABELS[impliedApiOf(draft)]})`}
          </option>
          {MODEL_APIS.map((api) => (
            <option key={api} value={api}>
              {MODEL_API_LABELS[api]}
            </option>
          ))}
        </Select>
      </Field>
      <TextField
        binding={form.field('apiKey')}
        label="API Key"
        optional={!preset.needsKey}
        hint={`${isBedrock ? BEDROCK_KEYS : ''} Stored encrypted, sent only to the base URL, and never shown again.`}
        action={stored?.hasKey && !preset.needsKey && removeKey}
        placeholder={keepsStoredKey(draft, stored) ? 'Leave empty to keep the stored key' : undefined}
        input={{
          type: 'password',
          autoFocus: !stored && preset.needsKey && !!draft.baseUrl,
          autoComplete: 'new-password',
          disabled: draft.removeKey,
        }}
      />
      <Field
        label="Default Model"
        error={problemAt(form.field('model'))}
        hint={`For agents that do not name a model of their own. ${hasList ? '' : BEDROCK_MODELS}`}
      >
        <div className="flex gap-2">
          <Input
            data-field="model"
            spellCheck={false}
            value={draft.model}
            onChange={({ target }) => form.set({ model: target.value })}
          />
          {hasList && modelList}
        </div>
      </Field>
    </>
  )
}
