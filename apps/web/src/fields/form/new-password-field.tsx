import { useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import type { ValueBinding } from './binding.ts'
import { TextField } from './text-field.tsx'

export function NewPasswordField(props: { binding: ValueBinding<string>; label: string }) {
  const [isShown, setShown] = useState(false)
  const toggle = (
    <Button variant="link" size="sm" onClick={() => setShown(!isShown)}>
      {isShown ? 'Hide' : 'Show'}
    </Button>
  )
  const input = { name: 'password', type: isShown ? 'text' : 'password', autoComplete: 'new-password', required: true }
  return <TextField {...props} hint="At least 10 characters." action={toggle} input={input} />
}
