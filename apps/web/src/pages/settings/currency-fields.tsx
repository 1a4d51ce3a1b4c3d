import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'

interface CurrencyTexts {
  currency: string
  exchangeRate: string
}

/** The currency of all prices and costs, and the rate that turns list prices into it. */
export function CurrencyFields({
  currency,
  exchangeRate,
  onChange,
}: CurrencyTexts & { onChange: (texts: CurrencyTexts) => void }) {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 font-medium text-sm">
      <label htmlFor="currency" className="flex items-center gap-2">
        Currency
        <Select
          id="currency"
          className="w-22 font-normal"
          value={currency}
          // A rate is for one currency only.
          onChange={({ target }) => onChange({ currency: target.value, exchangeRate: '' })}
        >
          {Intl.supportedValuesOf('currency').map((code) => (
            <option key={code}>{code}</option>
          ))}
        </Select>
      </label>
      {currency !== 'USD' && (
        <label htmlFor="exchange-rate" className="flex items-center gap-2">
          {currency} per USD
          <Input
            id="exchange-rate"
            inputMode="decimal"
            dir="ltr"
            placeholder="Rate"
            className="w-22 text-end font-normal tabular-nums"
            value={exchangeRate}
            onChange={({ target }) => onChange({ currency, exchangeRate: target.value })}
          />
        </label>
      )}
    </div>
  )
}
