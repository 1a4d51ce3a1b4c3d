import { agentNamesById, ROOT_SPAN_ID, type RunState, titleOf } from '@baton/spec'
import { Pause, Play, RotateCcw, StepBack, StepForward, X } from 'lucide-react'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useLightCanvas } from '../activity/activity-store.ts'
import { firstCallId } from '../spans/call-groups.ts'
import { previewsIn } from '../spans/preview-of.ts'
import { activityAt, captionOf, frameLengthsMs } from './frames.ts'

const SPEEDS = [1, 2, 4, 0.5]
/** Stands for the last frame, which has no span. */
const END = 'end'

function GoneAgents({ state }: { state: RunState }) {
  const agents = useDocument((project) => project.agents)
  const gone = useMemo(() => {
    const names = agentNamesById({ agents })
    const spans = [...state.spans.values()].filter((span) => span.kind === 'agent' && !names.has(span.agentId))
    return [...new Set(spans.map(titleOf))]
  }, [state, agents])
  if (gone.length === 0) return null
  const titles = new Intl.ListFormat('en').format(
    gone.length > 4 ? [...gone.slice(0, 3), `${gone.length - 3} others`] : gone,
  )
  return (
    <p className="basis-full px-1.5 text-sm text-warning">
      {titles} {gone.length > 1 ? 'are' : 'is'} no longer on the canvas, so {gone.length > 1 ? 'their' : 'its'} steps
      light no card.
    </p>
  )
}

interface PlayerProps {
  /** Of a run that has ended. */
  state: RunState
  /** The selection in the trace, which is the playback's place. Anybody else's change of it pauses the playback. */
  selectedId: string
  onSelect: (id: string) => void
  onClose: () => void
}

/** Plays a run back on the canvas, step by step. */
export function Player({ state, selectedId, onSelect, onClose }: PlayerProps) {
  const { spans, lengthsMs, previewOf } = useMemo(() => {
    const spans = [...state.spans.values()]
    return { spans, lengthsMs: frameLengthsMs(state, spans), previewOf: previewsIn(state) }
  }, [state])
  const [speed, setSpeed] = useState(1)
  const [playingId, setPlayingId] = useState(() =>
    matchMedia('(prefers-reduced-motion: reduce)').matches ? undefined : selectedId,
  )
  if (playingId !== undefined && playingId !== selectedId) setPlayingId(undefined)

  const span = state.spans.get(firstCallId(selectedId))
  const index = span ? spans.indexOf(span) : spans.length
  const isPlaying = playingId !== undefined && span !== undefined
  useLightCanvas(useMemo(() => activityAt(state, spans, index), [state, spans, index]))

  function playFrom(id: string) {
    setPlayingId(id)
    onSelect(id)
  }

  function pauseAt(frame: number) {
    setPlayingId(undefined)
    onSelect(spans[Math.max(0, frame)]?.id ?? END)
  }

  const advance = useEffectEvent(() => playFrom(spans[index + 1]?.id ?? END))
  useEffect(() => {
    if (!isPlaying) return
    const timer = setTimeout(advance, (lengthsMs[index] ?? 0) / speed)
    return () => clearTimeout(timer)
  }, [isPlaying, index, lengthsMs, speed])

  const { text, quote, isFailure } = captionOf(state, span, previewOf)
  const place = `${index + 1} of ${spans.length + 1}`
  return (
    <fieldset
      aria-label="Playback"
      className="flex min-w-0 shrink-0 flex-wrap items-center gap-x-1 border-b bg-sunken px-2 py-1"
    >
      <IconButton label="Step back" onClick={() => pauseAt(index - 1)}>
        <StepBack />
      </IconButton>
      <IconButton
        autoFocus
        variant="primary"
        label={isPlaying ? 'Pause' : span ? 'Play' : 'Play again'}
        onClick={() => (isPlaying ? setPlayingId(undefined) : playFrom(span?.id ?? ROOT_SPAN_ID))}
      >
        {isPlaying ? <Pause /> : span ? <Play /> : <RotateCcw />}
      </IconButton>
      <IconButton label="Step forward" onClick={() => pauseAt(index + 1)}>
        <StepForward />
      </IconButton>
      <p role="status" aria-live={isPlaying ? 'off' : 'polite'} className="flex min-w-0 flex-1 basis-56 gap-1.5 px-1.5">
        <span className={cn('max-w-full shrink-0 truncate font-medium', isFailure && 'text-danger')}>{text}</span>{' '}
        <span dir="auto" title={quote} className="truncate text-muted">
          {quote}
        </span>
      </p>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        className="h-6 w-1/5 min-w-24 accent-accent-solid"
        max={spans.length}
        value={index}
        onChange={(event) => pauseAt(event.target.valueAsNumber)}
      />
      <span className="min-w-14 text-end text-muted text-sm tabular-nums">{place}</span>
      <Button
        variant="ghost"
        size="sm"
        title="Change the speed"
        className="w-11 px-0 tabular-nums"
        onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
      >
        <span className="sr-only">Speed </span>
        {speed}×
      </Button>
      <IconButton label="Close playback" onClick={onClose}>
        <X />
      </IconButton>
      <GoneAgents state={state} />
    </fieldset>
  )
}
