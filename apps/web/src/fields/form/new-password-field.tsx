import { useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'

export function NewPasswordField({ label }: { label: string }) {
  const [isShown, setShown] = useState(false)
  const toggle = (
    <Button variant="link" size="sm" onClick={() => setShown(!isShown)}>
      {isShown ? 'Hide' : 'Show'}
    </Button>
  )
  return (
    <Field label={label} hint="At least 10 characters." action={toggle}>
      <Input name="password" type={isShown ? 'text' : 'password'} autoComplete="new-password" required />
    </Field>
  )
}
