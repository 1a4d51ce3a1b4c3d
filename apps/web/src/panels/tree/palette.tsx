import { Bot, ListOrdered, Zap } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { dragProps } from '../canvas/palette-drag.ts'

const item = 'flex-1 cursor-grab! justify-start px-2'

/** Each item also works by a click or the keyboard; the canvas then finds a place for it. */
export function Palette() {
  const subject = useSubject()
  const agent = subject?.section === 'agents' ? subject.name : undefined
  return (
    <section aria-label="Palette" className="shrink-0 border-t p-2.5">
      <h2 className="px-2 pb-2 font-semibold text-muted text-xs">Drag onto the canvas</h2>
      <div className="flex flex-wrap gap-2">
        <Button className={item} {...dragProps({ type: 'agent' })} onClick={() => openDialog({ type: 'add-agent' })}>
          <Bot className="text-agent" />
          Agent
        </Button>
        <Button
          className={item}
          {...dragProps({ type: 'trigger' })}
          onClick={() => openDialog({ type: 'add-trigger', agent })}
        >
          <Zap className="text-trigger" />
          Trigger
        </Button>
        <Button
          className={item}
          {...dragProps({ type: 'agent', start: 'sequence' })}
          onClick={() => openDialog({ type: 'add-agent', start: 'sequence' })}
        >
          <ListOrdered className="text-agent" />
          Sequence
        </Button>
      </div>
    </section>
  )
}
