import { useWords } from '../../base/messenger/words.ts'
import { explainFault } from './explain-fault.ts'

export function FaultLine({ fault }: { fault: unknown }) {
  const words = useWords()
  if (fault === undefined) return null
  return (
    <p role="alert" className="rounded-lg bg-danger-soft px-3 py-2 text-danger text-sm">
      {explainFault(fault, words)}
    </p>
  )
}
