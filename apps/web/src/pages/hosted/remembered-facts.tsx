import type { RememberedFact } from '@baton/spec'
import { Trash2 } from 'lucide-react'
import { useCallback, useEffect, useState } from 'react'
import { useWords } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { askChat } from './call-chat.ts'
import { FaultLine } from './fault-line.tsx'

/** What the agents have kept on this customer, who may erase any of it. */
export function RememberedFacts() {
  const words = useWords()
  const [facts, setFacts] = useState<RememberedFact[]>()
  const [fault, setFault] = useState<unknown>()
  const ask = useCallback((query = '', method?: 'DELETE') => {
    setFault(undefined)
    askChat<{ facts: RememberedFact[] }>(`/memory${query}`, { method }).then(({ facts }) => setFacts(facts), setFault)
  }, [])
  useEffect(() => ask(), [ask])
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium' })

  return (
    <>
      {!facts && !fault && <Spinner label={words.loading} className="mx-auto my-8" />}
      <p role="status" className="py-8 text-center text-muted empty:hidden">
        {facts?.length === 0 && words.nothingRemembered}
      </p>
      <FaultLine fault={fault} />
      {facts && facts.length > 0 && (
        <>
          <ul aria-label={words.remembered} className="divide-y rounded-2xl border">
            {facts.map(({ id, text, savedAt }) => (
              <li key={id} className="flex items-center gap-2 py-2.5 ps-3.5 pe-1.5">
                <div className="flex min-w-0 flex-1 flex-col items-start">
                  <bdi>{text}</bdi>
                  <time dateTime={savedAt} className="text-muted text-sm">
                    {dates.format(new Date(savedAt))}
                  </time>
                </div>
                <Button
                  variant="ghost"
                  aria-label={`${words.erase}: ${text}`}
                  title={words.erase}
                  className="size-10 rounded-full px-0"
                  onClick={() => ask(`?${new URLSearchParams({ id })}`, 'DELETE')}
                >
                  <Trash2 className="scale-125" />
                </Button>
              </li>
            ))}
          </ul>
          <Button className="h-10 text-danger" onClick={() => ask('', 'DELETE')}>
            {words.eraseAll}
          </Button>
        </>
      )}
    </>
  )
}
