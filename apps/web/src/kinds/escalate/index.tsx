import { DEFAULT_WAIT_SECONDS, type EscalateTool, MAX_WAIT_DAYS, NOTICE_TEXTS, ownerTitle } from '@baton/spec'
import { at } from '../../fields/form/binding.ts'
import { DurationField } from '../../fields/form/duration-field.tsx'
import { LongTextField } from '../../fields/form/text-field.tsx'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import type { ToolFieldsProps, ToolKindView } from '../view/kind-view.ts'

function EscalateFields({ tool }: ToolFieldsProps<EscalateTool>) {
  return (
    <>
      <LongTextField
        binding={at(tool, 'message')}
        label="What the Customer Is Told"
        optional
        rows={2}
        placeholder={NOTICE_TEXTS.asked()}
        hint="The agent is then paused, and the conversation waits in the inbox with its summary."
      />
      <DurationField
        binding={at(tool, 'waitSeconds')}
        label="Time to Wait"
        placeholder={String(DEFAULT_WAIT_SECONDS / 60)}
        emptyUnit={60}
        hint="If nobody takes over in this time, the agent is back."
        maxDays={MAX_WAIT_DAYS}
      />
      <LongTextField
        binding={at(tool, 'nobodyMessage')}
        label="If Nobody Comes"
        optional
        rows={2}
        placeholder={NOTICE_TEXTS['nobody-came']()}
      />
    </>
  )
}

export const escalateToolView: ToolKindView<EscalateTool> = {
  offer: {
    label: 'Ask for a Person',
    description: 'Pause the agent, and let somebody on your team take the conversation over.',
    keywords: ['escalate', 'human', 'handover', 'operator', 'live agent'],
    step: (owner) => ({
      id: 'escalate-tool',
      title: 'Ask for a Person',
      description: (project) =>
        `${ownerTitle(project, owner)} will pass the conversation to your team through this tool.`,
      content: (
        <NewToolForm<EscalateTool>
          owner={owner}
          initial={{ kind: 'escalate' }}
          suggestedName="askForPerson"
          Fields={EscalateFields}
        />
      ),
    }),
  },
  Fields: EscalateFields,
}
