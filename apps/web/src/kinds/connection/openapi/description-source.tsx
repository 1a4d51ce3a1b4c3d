import { useMutation } from '@tanstack/react-query'
import { Upload } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Field } from '../../../base/ui/field.tsx'
import { Input } from '../../../base/ui/input.tsx'
import { onEnter } from '../../../base/ui/keyboard.ts'
import { loadDescription } from './load-description.ts'
import type { ApiDescription } from './read-description.ts'

interface DescriptionSourceProps {
  initialUrl: string | undefined
  /** Whether to read `initialUrl` at once. */
  readsAtOnce: boolean
  onLoad(description: ApiDescription, url: string | undefined): void
}

/** Asks for an OpenAPI description's URL or file, and reads it. */
export function DescriptionSource({ initialUrl = '', readsAtOnce, onLoad }: DescriptionSourceProps) {
  const [url, setUrl] = useState(initialUrl)
  const picker = useRef<HTMLInputElement>(null)
  const stop = useRef<AbortController>(null)
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn(from: File | string) {
      stop.current?.abort()
      stop.current = new AbortController()
      return loadDescription(from, stop.current.signal)
    },
    onSuccess: (description, from) => onLoad(description, from instanceof File ? undefined : from.trim()),
  })
  const [firstUrl] = useState(readsAtOnce ? initialUrl : '')
  useEffect(() => {
    if (firstUrl) mutate(firstUrl)
    return () => stop.current?.abort()
  }, [firstUrl, mutate])
  const isFile = variables instanceof File

  return (
    <Field
      label="Description URL"
      className="shrink-0 px-5 pt-1 pb-3"
      error={error ? `${isFile ? `${variables.name}: ` : ''}${errorMessage(error)}` : undefined}
    >
      <div className="flex items-center gap-2">
        <Input
          dir="ltr"
          spellCheck={false}
          placeholder="https://api.example.com/openapi.json"
          value={url}
          onChange={(event) => setUrl(event.target.value)}
          onKeyDown={onEnter(() => mutate(url))}
        />
        <Button loading={isPending && !isFile} onClick={() => mutate(url)}>
          Read
        </Button>
        <span className="text-muted text-sm">or</span>
        <Button loading={isPending && isFile} onClick={() => picker.current?.click()}>
          {!(isPending && isFile) && <Upload aria-hidden />}
          Choose File
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.json"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0]
            if (file) mutate(file)
            target.value = ''
          }}
        />
      </div>
    </Field>
  )
}
