import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { LogScript } from '../testing/log-script.ts'
import { RunFeed, type StreamHandlers } from './run-feed.ts'
import { logOf } from './run-log.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const settle = (ms = 16) => vi.advanceTimersByTimeAsync(ms)

async function watch(script: LogScript, { failedReads = 0 } = {}) {
  const streams = new Set<StreamHandlers & { afterSeq: number | undefined }>()
  const tab = { visible: true }
  const read = vi.fn(async () => logOf(script.events, {}))
  for (let count = 0; count < failedReads; count++) read.mockRejectedValueOnce(new Error('Down'))
  const feed = new RunFeed({
    read,
    stream(afterSeq, handlers) {
      const stream = { afterSeq, ...handlers }
      streams.add(stream)
      return () => streams.delete(stream)
    },
    isVisible: () => tab.visible,
    onNextFrame: (callback) => setTimeout(callback, 16),
  })
  const draw = vi.fn()
  const leave = feed.subscribe(draw)
  await settle()
  const sendAll = () => {
    for (const stream of [...streams]) for (const event of script.events) stream.onItem(event)
  }
  return { feed, streams, tab, read, draw, leave, sendAll }
}

test('a run that has ended is read once and never streamed', async () => {
  const { feed, streams, read } = await watch(new LogScript().add('run.completed', null, { output: 'Done' }))
  feed.subscribe(() => {})
  expect(feed.snapshot().log?.state.output).toBe('Done')
  expect(read).toHaveBeenCalledOnce()
  expect(streams.size).toBe(0)
})

test('many events in one frame are drawn once, and the last closes the stream', async () => {
  const script = new LogScript()
  const { streams, draw, sendAll } = await watch(script)
  draw.mockClear()
  script.chat('a.m1').add('run.completed', null, { output: '' })
  sendAll()
  await settle()
  expect(draw).toHaveBeenCalledOnce()
  expect(streams.size).toBe(0)
})

test('a broken stream is taken up again after the last event seen', async () => {
  const script = new LogScript()
  const { feed, streams, sendAll } = await watch(script)
  script.chat('a.m1')
  sendAll()
  for (let breaks = 0; breaks < 2; breaks++) {
    for (const stream of [...streams]) stream.onClose()
    await settle(1000)
  }
  expect(feed.snapshot().interrupted).toBe(true)
  expect([...streams].map(({ afterSeq }) => afterSeq)).toEqual([5])

  for (const stream of streams) stream.onOpen()
  await settle()
  expect(feed.snapshot().interrupted).toBe(false)
})

test('a hidden tab, or a run that nothing shows, holds no connection', async () => {
  const { feed, streams, tab, leave } = await watch(new LogScript())
  const openWhen = (visible: boolean) => {
    tab.visible = visible
    feed.sync()
    return streams.size
  }
  expect([openWhen(true), openWhen(false), openWhen(true)]).toEqual([1, 0, 1])
  leave()
  expect(streams.size).toBe(0)
})

test('a log that could not be read is read again', async () => {
  const { feed } = await watch(new LogScript(), { failedReads: 1 })
  expect(feed.snapshot()).toEqual({ error: new Error('Down') })
  await settle(1000)
  expect(feed.snapshot().log?.state.agent).toBe('lead')
})
