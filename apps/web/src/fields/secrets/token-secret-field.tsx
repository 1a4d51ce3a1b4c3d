import { OUTSIDE_LIMITS } from '@baton/spec'
import { useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { CopyButton } from '../../base/ui/copy-button.tsx'
import type { ValueBinding } from '../form/binding.ts'
import { TextField } from '../form/text-field.tsx'

const { tokenSecretBytes } = OUTSIDE_LIMITS

export const tokenSecretFault = (value: string): string | undefined =>
  new TextEncoder().encode(value.trim()).length < tokenSecretBytes
    ? `Enter at least ${tokenSecretBytes} characters, or press Generate.`
    : undefined

const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(tokenSecretBytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('')

/** The value of a secret that the user makes up, and must give to their site too. */
export function TokenSecretField({
  binding,
  onChange,
}: {
  binding: ValueBinding<string>
  onChange(value: string): void
}) {
  const [generated, setGenerated] = useState<string>()
  const isGenerated = generated !== undefined && generated === binding.value
  function generate(): void {
    const value = randomHex()
    setGenerated(value)
    onChange(value)
  }
  return (
    <TextField
      binding={binding}
      label="Value"
      hint={`Your site's server needs the same value.${isGenerated ? ' Copy it now: it is shown only once.' : ''}`}
      input={{ type: isGenerated ? 'text' : 'password', autoComplete: 'new-password', 'data-autofocus': true }}
      beside={
        <>
          {isGenerated && <CopyButton size="md" text={generated} />}
          <Button onClick={generate}>Generate</Button>
        </>
      }
    />
  )
}
