import { useNavigate } from '@tanstack/react-router'
import { useEffect, useState } from 'react'
import { useDocument } from '../../editor/document/document-store.ts'
import { fetchProject, openProject } from '../../editor/document/open-project.ts'

type Opening = { status: 'loading' | 'open' } | { status: 'failed'; error: unknown; retry(): void }

/** Opens the project that the URL names. If that is then renamed elsewhere, the URL follows it. */
export function useOpenProject(name: string): Opening {
  const [request, setRequest] = useState({ name })
  const [result, setResult] = useState<{ request: object; opening: Opening }>()
  const navigate = useNavigate()
  if (request.name !== name) setRequest({ name })

  useEffect(() => {
    let isWanted = true
    let close: (() => void) | undefined
    fetchProject(request.name).then(
      (project) => {
        if (!isWanted) return
        close = openProject(project)
        setResult({ request, opening: { status: 'open' } })
      },
      (error: unknown) => {
        if (isWanted)
          setResult({ request, opening: { status: 'failed', error, retry: () => setRequest({ ...request }) } })
      },
    )
    return () => {
      isWanted = false
      close?.()
    }
  }, [request])

  const opening: Opening = result?.request === request ? result.opening : { status: 'loading' }
  const storedName = useDocument((project) => project.name)
  useEffect(() => {
    if (opening.status !== 'open' || storedName === name) return
    void navigate({ to: '.', params: { name: storedName }, search: true, replace: true })
  }, [opening.status, storedName, name, navigate])

  return opening
}
