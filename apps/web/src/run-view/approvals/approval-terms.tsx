import type { ApprovalSpan, UnmetCondition } from '@baton/spec'
import { Clock, FlaskConical, Split } from 'lucide-react'
import { useMemo } from 'react'
import { formatShortMoment } from '../../base/format/run-figures.ts'
import { conditionInWords } from './condition-in-words.ts'
import { Expiry } from './expiry.tsx'

function Reason({ when, fault, parameters }: UnmetCondition & { parameters: unknown }) {
  const words = useMemo(() => !fault && conditionInWords(when, parameters), [when, fault, parameters])
  return (
    <span title={when} className="wrap-anywhere min-w-0">
      Because{' '}
      {words || (
        <>
          the rule <code className="font-mono text-fg text-xs [font-variant-ligatures:none]">{when}</code>{' '}
          {fault ? `could not be evaluated. ${fault}` : 'applies'}
        </>
      )}
    </span>
  )
}

/** Why an approval was asked for and, while it waits, until when. */
export function ApprovalTerms({ approval }: { approval: ApprovalSpan }) {
  const { condition, parameters, simulated, expiresAt, endedAt } = approval
  return (
    <ul className="flex flex-col gap-1 text-muted text-sm empty:hidden *:flex *:gap-1.5 [&_svg]:mt-0.5 [&_svg]:size-3.5 [&_svg]:shrink-0">
      {simulated && (
        <li>
          <FlaskConical aria-hidden />
          <span>Dry run made up these arguments, but the call is real and may change something.</span>
        </li>
      )}
      {condition && (
        <li>
          <Split aria-hidden />
          <Reason {...condition} parameters={parameters} />
        </li>
      )}
      {expiresAt && !endedAt && (
        <li>
          <Clock aria-hidden />
          <span>
            <Expiry at={expiresAt} /> ({formatShortMoment(expiresAt)}), which rejects it.
          </span>
        </li>
      )}
    </ul>
  )
}
