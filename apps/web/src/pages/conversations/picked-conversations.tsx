import { ListChecks } from 'lucide-react'
import { useState } from 'react'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import type { ListedConversation } from './marks.tsx'
import { SaveTestsDialog } from './save-tests-dialog.tsx'
import { whoOf } from './who-and-where.tsx'

/** The conversations that are ticked. They stay so when the search changes, to be gathered from several. */
export function usePicked() {
  const [all, setAll] = useState<ListedConversation[]>([])
  return {
    all,
    has: ({ id }: ListedConversation) => all.some((other) => other.id === id),
    set(conversations: ListedConversation[], isPicked: boolean) {
      const others = all.filter(({ id }) => !conversations.some((other) => other.id === id))
      setAll(isPicked ? [...others, ...conversations] : others)
    },
    clear: () => setAll([]),
  }
}

type Picked = ReturnType<typeof usePicked>

export function PickBox({ conversation, picked }: { conversation: ListedConversation; picked: Picked }) {
  return (
    <ForBuilders>
      <Checkbox
        aria-label={`Select the conversation with ${whoOf(conversation)}`}
        className="gap-0 border-b ps-3.5 pt-4 has-[+[aria-current=page]]:bg-accent-soft max-md:hidden"
        checked={picked.has(conversation)}
        onChange={({ target }) => picked.set([conversation], target.checked)}
      />
    </ForBuilders>
  )
}

export function PickBar({ conversations, picked }: { conversations: ListedConversation[]; picked: Picked }) {
  const [isSaving, setSaving] = useState(false)
  const { length } = picked.all
  return (
    <ForBuilders>
      <div className="sticky top-0 z-10 flex h-10 items-center gap-1 border-b bg-surface ps-3.5 pe-2 max-md:hidden">
        <Checkbox
          label="Select all"
          className="me-auto"
          checked={conversations.every(picked.has)}
          onChange={({ target }) => picked.set(conversations, target.checked)}
        />
        {length > 0 && (
          <>
            <Button variant="ghost" size="sm" onClick={picked.clear}>
              Clear
            </Button>
            <Button size="sm" onClick={() => setSaving(true)}>
              <ListChecks aria-hidden /> Save as {countOf(length, 'Test')}
            </Button>
          </>
        )}
      </div>
      {isSaving && (
        <SaveTestsDialog conversations={picked.all} onSaved={picked.clear} onClose={() => setSaving(false)} />
      )}
    </ForBuilders>
  )
}
