import { useMutation, useQuery } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../api/error-message.ts'
import { queryClient, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Callout } from '../../ui/callout.tsx'
import { IconButton } from '../../ui/icon-button.tsx'
import { Input } from '../../ui/input.tsx'
import { Select } from '../../ui/select.tsx'
import { toast } from '../../ui/toast.tsx'
import { AddRowButton } from '../forms/add-row-button.tsx'
import { useRowFocus } from '../forms/use-row-focus.ts'
import { type PriceRow, priceRows, readPriceRow } from './price-rows.ts'
import { reloadSettings, type Settings, SettingsSection } from './settings-section.tsx'

const COLUMNS = 'grid grid-cols-[minmax(0,1fr)_11rem_11rem_auto] items-center gap-x-2 gap-y-1'

interface RowProps {
  row: PriceRow
  error: string | undefined
  onChange: (row: PriceRow) => void
  onRemove: () => void
}

function Row({ row, error, onChange, onRemove }: RowProps) {
  const name = row.model.trim() || 'the new model'
  const bind = (key: keyof PriceRow) => ({
    value: row[key],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ ...row, [key]: target.value }),
  })
  return (
    <div data-row className={COLUMNS}>
      <Input aria-label="Model" placeholder="As the trace names it" maxLength={500} {...bind('model')} />
      <Input aria-label={`Input price of ${name}`} inputMode="decimal" placeholder="No price" {...bind('input')} />
      <Input aria-label={`Output price of ${name}`} inputMode="decimal" placeholder="No price" {...bind('output')} />
      <IconButton label={`Remove ${name}`} onClick={onRemove}>
        <Trash2 />
      </IconButton>
      {error && (
        <p role="alert" className="col-span-full text-danger text-sm">
          {error}
        </p>
      )}
    </div>
  )
}

function PricesForm({ saved }: { saved: Settings['prices'] }) {
  const modelsInUse = useQuery(trpc.insights.models.queryOptions()).data ?? []
  const [edit, setEdit] = useState<{ currency: string; rows: PriceRow[]; showsErrors?: boolean }>()
  const form = edit ?? { currency: saved.currency, rows: priceRows(saved.models, modelsInUse) }
  const { currency, rows } = form
  const setRows = (rows: PriceRow[]) => setEdit({ ...form, rows })
  const read = rows.map((row) => readPriceRow(row, rows))
  const focus = useRowFocus()
  const save = useMutation(
    trpc.settings.setPrices.mutationOptions({
      async onSuccess() {
        toast.success('The prices are saved')
        queryClient.removeQueries(trpc.insights.figures.pathFilter())
        await reloadSettings()
        setEdit(undefined)
      },
    }),
  )
  return (
    <form
      className="flex flex-col gap-3 px-4 py-3"
      onSubmit={(event) => {
        event.preventDefault()
        if (read.some(({ error }) => error)) setEdit({ ...form, showsErrors: true })
        else if (!save.isPending) save.mutate({ currency, models: read.flatMap(({ price }) => price ?? []) })
      }}
    >
      <div ref={focus.ref} className="flex flex-col gap-2">
        {rows.length > 0 && (
          <div aria-hidden className={`${COLUMNS} font-medium text-sm`}>
            <span>Model</span>
            <span>Input, per million tokens</span>
            <span>Output, per million tokens</span>
            <span className="w-7" />
          </div>
        )}
        {rows.map((row, index) => (
          <Row
            key={row.key}
            row={row}
            error={edit?.showsErrors ? read[index]?.error : undefined}
            onChange={(changed) => setRows(rows.with(index, changed))}
            onRemove={() => focus.remove(() => setRows(rows.toSpliced(index, 1)))}
          />
        ))}
        <div className="flex items-center justify-between">
          <AddRowButton
            onClick={() =>
              focus.add(() => setRows([...rows, { key: String(Math.random()), model: '', input: '', output: '' }]))
            }
          >
            Add price
          </AddRowButton>
          <label htmlFor="currency" className="me-9 flex items-center gap-2 font-medium text-sm">
            Currency
            <Select
              id="currency"
              className="w-44 font-normal"
              value={currency}
              onChange={({ target }) => setEdit({ ...form, currency: target.value })}
            >
              {Intl.supportedValuesOf('currency').map((code) => (
                <option key={code}>{code}</option>
              ))}
            </Select>
          </label>
        </div>
      </div>
      {save.error && <Callout tone="danger">{errorMessage(save.error)}</Callout>}
      {edit && (
        <div className="flex gap-2">
          <Button type="submit" variant="primary" loading={save.isPending}>
            Save prices
          </Button>
          <Button onClick={() => setEdit(undefined)}>Cancel</Button>
        </div>
      )}
    </form>
  )
}

export function PricesSection() {
  return (
    <SettingsSection
      id="prices"
      title="Prices"
      description="What each model costs you. The Runs page works out cost from these, for past runs too."
    >
      {({ prices }) => <PricesForm saved={prices} />}
    </SettingsSection>
  )
}
