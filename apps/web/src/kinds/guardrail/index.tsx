import type { Guardrail } from '@baton/spec'
import { NewResourceForm } from '../../fields/steps/new-resource-form.tsx'
import type { ResourceView } from '../view/kind-view.ts'
import { GuardrailFields } from './guardrail-fields.tsx'

export const guardrailView: ResourceView<Guardrail> = {
  addStep: () => ({
    id: 'create-guardrail',
    title: 'Create Guardrail',
    description: 'A check on what customers write, tools return and agents answer. It holds for every agent.',
    content: (
      <NewResourceForm<'guardrails', Guardrail>
        section="guardrails"
        label="Guardrail"
        nameHint="The trace calls it by this name."
        initial={{ detect: ['card'] }}
        suggestedName="sensitiveData"
        Fields={GuardrailFields}
      />
    ),
  }),
  Fields: GuardrailFields,
}
