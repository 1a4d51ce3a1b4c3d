import type { FormEvent } from 'react'

/** Takes over a form's submission, and returns what its named fields hold. */
export function fieldsOf(event: FormEvent<HTMLFormElement>): (name: string) => string {
  event.preventDefault()
  const data = new FormData(event.currentTarget)
  return (name) => String(data.get(name) ?? '')
}
