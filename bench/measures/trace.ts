import assert from 'node:assert/strict'
import { launchBrowser, meanFrameMs, openingMs } from '../browser.ts'
import { LOOPER } from '../looper.ts'
import type { Measure } from '../rig.ts'
import { inTurns, ms, timeMs } from '../timing.ts'

const ROW = '[role="treeitem"]'

export const trace: Measure = async (rig) => {
  const { api } = await rig.baton('postgres', await rig.model())
  const project = await api.createProject(LOOPER)
  const run = await api.ended((await api.run(project, '98', { agent: 'spreader' })).id)
  assert.equal((await api.trace(run.id)).length, 5_001)
  const withPage = await launchBrowser(rig)
  const url = `${api.url}/projects/${project}/runs`

  const { opening, frame } = await inTurns(
    {
      opening: () =>
        withPage(async (page) => {
          const link = `a[href*="${run.id}"]`
          await openingMs(page, url, link)
          return timeMs(async () => {
            await page.dispatchEvent(link, 'click')
            await page.waitForFunction(`document.querySelector('${ROW}')`)
          })
        }),
      frame: () =>
        withPage(async (page) => {
          await openingMs(page, `${url}?run=${run.id}`, ROW)
          const tree = page.getByRole('tree', { name: 'Spans' })
          // Opens every group, so that all spans are rows.
          await tree.press('*')
          await tree.hover()
          return meanFrameMs(page, async () => {
            for (let notch = 0; notch < 100; notch++) await page.mouse.wheel(0, 120)
          })
        }),
    },
    { rounds: 5 },
  )
  return [
    { measure: 'Opening a trace of 5,000 spans', figure: ms(opening), target: 'at most 1 s', isMet: opening <= 1_000 },
    { measure: 'A frame while it scrolls', figure: ms(frame), target: 'at most 25 ms', isMet: frame <= 25 },
  ]
}
