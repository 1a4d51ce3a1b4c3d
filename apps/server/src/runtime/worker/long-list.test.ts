import { expect, it } from 'vitest'
import { runLongList } from '../../testing/long-list.ts'

it('does each of 1,000 rows once, through two kills', { timeout: 600_000 }, async () => {
  const { run, ids, booked } = await runLongList(1_000, [
    { after: 300, inside: 'model' },
    { after: 600, inside: 'booking' },
  ])
  expect(run.output).toEqual(ids.map((id) => `Done ${id}`))
  expect(booked.toSorted()).toEqual(ids.toSorted())
})
