import { FACT_LIMITS, ownerTitle, type RememberTool } from '@baton/spec'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import type { ToolKindView } from '../view/kind-view.ts'

function RememberFields() {
  return (
    <ul aria-label="How it works" className="list-disc space-y-1 rounded-lg border py-2.5 ps-7 pe-3 text-muted text-sm">
      <li>
        It keeps up to {FACT_LIMITS.count} short facts on each customer, and this agent sees them in every later
        conversation. Say in the description what is worth keeping.
      </li>
      <li>
        Only a verified customer is remembered: one who is signed in, or writes in private through a channel such as
        WhatsApp. For others the tool is withheld.
      </li>
      <li>In Agent Chat you are one trial customer, apart from all real ones.</li>
    </ul>
  )
}

export const rememberToolView: ToolKindView<RememberTool> = {
  offer: {
    label: 'Remember the Customer',
    description: 'Keep facts, such as a preference, from one conversation to the next.',
    keywords: ['memory', 'long-term', 'profile', 'personalize'],
    step: (owner) => ({
      id: 'remember-tool',
      title: 'Remember the Customer',
      description: (project) => `${ownerTitle(project, owner)} will know a returning customer through this tool.`,
      content: (
        <NewToolForm<RememberTool>
          owner={owner}
          initial={{ kind: 'remember' }}
          suggestedName="remember"
          Fields={RememberFields}
        />
      ),
    }),
  },
  Fields: RememberFields,
}
