import { ROOT_SPAN_ID } from '@baton/spec'
import { useMatch, useNavigate, useParams } from '@tanstack/react-router'
import { useEffect, useState } from 'react'
import { useSearchValue } from '../../editor/view/builder-view.ts'

/** The run whose playback was asked for on a page without a canvas, until its trace opens below one. */
let requestedRunId: string | undefined

/** The place of a run's playback, if one is open. It stays out of the URL, since browsers limit how often that changes. */
export function usePlayback(runId: string) {
  const navigate = useNavigate()
  const { name } = useParams({ from: '/projects/$name' })
  const hasCanvas = useMatch({ from: '/projects/$name/', shouldThrow: false, select: () => true }) ?? false
  const [playedId, setPlayedId] = useState(requestedRunId === runId ? ROOT_SPAN_ID : undefined)
  useEffect(() => {
    requestedRunId = undefined
  }, [])

  // A step that is clicked in the chat comes through the URL, and takes the playback there.
  const linkedId = useSearchValue('span')
  useEffect(() => {
    if (linkedId) setPlayedId((id) => id && linkedId)
  }, [linkedId])

  /** Goes to the overview, where the whole team is. */
  function start(): void {
    if (hasCanvas) setPlayedId(ROOT_SPAN_ID)
    else requestedRunId = runId
    void navigate({
      to: '/projects/$name',
      params: { name },
      search: (search) => ({ ...(hasCanvas && search), run: runId, agent: undefined, definition: undefined }),
      replace: hasCanvas,
    })
  }

  return { playedId, setPlayedId, hasCanvas, start }
}
