import { PlainText } from '../../base/text/plain-text.tsx'

/** What an agent wrote for the person whom it asked for. */
export function HandoverSummary({ summary }: { summary: string }) {
  return (
    <div className="rounded-xl border border-warning-line bg-warning-soft px-3 py-2">
      <p className="font-medium text-sm text-warning">Summary for your team</p>
      <PlainText text={summary} />
    </div>
  )
}
