import { BatonError } from '@baton/spec'
import { useWords } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { explainFault } from './explain-fault.ts'

/** Stands in the chat's place, and says why. */
export function Unavailable({ fault, onRetry }: { fault: unknown; onRetry(): void }) {
  const words = useWords()
  return (
    <div className="m-auto flex max-w-90 flex-col items-center gap-4 p-6 text-center">
      <p role="alert">{explainFault(fault, words)}</p>
      {fault instanceof BatonError && fault.code === 'sign-in-needed' && (
        <Button asChild variant="primary" className="h-10">
          <a href="/" target="_blank" rel="noopener">
            {words.signIn}
          </a>
        </Button>
      )}
      <Button className="h-10" onClick={onRetry}>
        {words.tryAgain}
      </Button>
    </div>
  )
}
