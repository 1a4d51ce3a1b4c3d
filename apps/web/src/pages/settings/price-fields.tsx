import { RotateCcw, Trash2 } from 'lucide-react'
import { useId, useRef } from 'react'
import { Badge } from '../../base/ui/badge.tsx'
import { cn } from '../../base/ui/cn.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { type Money, priceNotes } from './price-notes.ts'
import { PRICE_FIELDS, type PriceRow, shownPrice } from './price-rows.ts'

export const PRICE_COLUMNS =
  'grid grid-cols-[repeat(4,minmax(0,1fr))_1.75rem] max-md:*:first:col-span-full md:grid-cols-[minmax(0,1fr)_repeat(4,minmax(0,5.5rem))_1.75rem] items-center gap-x-2 gap-y-1 px-4'

interface PriceFieldsProps {
  row: PriceRow
  money: Money
  error: string | undefined
  onChange: (row: PriceRow) => void
  onRemove: () => void
}

function Source({ row, money }: Pick<PriceFieldsProps, 'row' | 'money'>) {
  if (row.own) return <Badge tone="accent">Your price</Badge>
  if (!row.inUse?.listPrices.length) return <Badge tone="warning">No price</Badge>
  return money.perDollar ? <Badge>List price</Badge> : <Badge tone="warning">USD only</Badge>
}

/** One model's row. Typing over a list price makes it the user's own. */
export function PriceFields({ row, money, error, onChange, onRemove }: PriceFieldsProps) {
  const name = row.model.trim() || 'the new model'
  const shown = shownPrice(row, money.perDollar)
  const notes = priceNotes(row, money)
  const notesId = useId()
  const firstField = useRef<HTMLInputElement>(null)
  const reset = () => {
    onChange({ ...row, own: undefined })
    // The button goes away.
    firstField.current?.focus()
  }
  const isListed = Boolean(row.inUse?.listPrices.length)
  return (
    <fieldset data-row aria-label={`Price of ${name}`} className={cn(PRICE_COLUMNS, 'min-w-0 border-t py-2.5')}>
      {row.inUse ? (
        <div className="flex min-w-0 flex-wrap items-center gap-x-2">
          <span className="min-w-0 break-words font-medium">{row.model}</span>
          <Source row={row} money={money} />
        </div>
      ) : (
        <Input
          aria-label="Model"
          placeholder="As the trace names it"
          maxLength={500}
          value={row.model}
          onChange={({ target }) => onChange({ ...row, model: target.value })}
        />
      )}
      {PRICE_FIELDS.map(({ field, title }, index) => (
        <Input
          key={field}
          ref={index === 0 ? firstField : undefined}
          aria-label={`${title} price of ${name}`}
          aria-describedby={notes.length > 0 ? notesId : undefined}
          inputMode="decimal"
          dir="ltr"
          className={cn('text-end tabular-nums', !row.own && 'text-muted')}
          placeholder={field.startsWith('cache') && shown.input ? 'As input' : '–'}
          value={shown[field]}
          onChange={({ target }) => onChange({ ...row, own: { ...shown, [field]: target.value } })}
        />
      ))}
      {!row.inUse && (
        <IconButton label={`Remove ${name}`} onClick={onRemove}>
          <Trash2 />
        </IconButton>
      )}
      {row.inUse && row.own && (
        <IconButton label={isListed ? `Reset ${name} to its list price` : `Clear the price of ${name}`} onClick={reset}>
          {isListed ? <RotateCcw /> : <Trash2 />}
        </IconButton>
      )}
      {notes.length > 0 && (
        <p id={notesId} className="col-span-full text-muted text-sm">
          {notes.join(' ')}
        </p>
      )}
      {error && (
        <p role="alert" className="col-span-full text-danger text-sm">
          {error}
        </p>
      )}
    </fieldset>
  )
}
