import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Project } from '../../packages/spec/src/index.ts'
import { launchBrowser, meanFrameMs, openingMs } from '../browser.ts'
import { cardsRenderedBy, WATCH_RENDERS } from '../card-renders.ts'
import type { Measure, Row } from '../rig.ts'
import { against, inTurns, ms } from '../timing.ts'

const CARD = '.react-flow__node[aria-label="Agent agent0"]'

/** A tree in which each agent delegates to four more. */
function teamOf(size: number): Partial<Project> {
  const agent = (number: number) => {
    const below = [1, 2, 3, 4].map((index) => 4 * number + index).filter((child) => child < size)
    const tools = below.map((child) => {
      const description = `Call this for questions about topic${child}. The task needs the case number.`
      return [`ask${child}`, { kind: 'agent', agent: `agent${child}`, description }]
    })
    const instructions = `Answer questions about topic ${number}. Pass on what a specialist knows better.`
    return [`agent${number}`, { role: `Specialist ${number}`, instructions, tools: Object.fromEntries(tools) }]
  }
  return { agents: Object.fromEntries(Array.from({ length: size }, (_, number) => agent(number))) }
}

/** Each makes ready, and returns the gesture that is measured. */
const GESTURES = {
  async 'Dragging a card'(page: Page) {
    const box = await page.locator(CARD).boundingBox()
    assert(box)
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 5, y + 5)
    return async () => {
      await page.mouse.move(x + 60, y + 120, { steps: 40 })
      await page.mouse.move(x, y, { steps: 40 })
      await page.mouse.up()
    }
  },
  async 'Typing in a form'(page: Page) {
    await page.locator(CARD).click()
    await page.getByRole('textbox', { name: 'Instructions', exact: true }).click()
    return () => page.keyboard.type(' Keep every answer short, and say what you could not check.', { delay: 30 })
  },
}

const PANS = {
  async 'by dragging'(page: Page) {
    await page.mouse.down({ button: 'middle' })
    return async () => {
      for (const x of [700, 400, 700, 500]) await page.mouse.move(x, x - 150, { steps: 40 })
      await page.mouse.up({ button: 'middle' })
    }
  },
  async 'by scrolling'(page: Page) {
    return async () => {
      for (let step = 0; step < 130; step++) await page.mouse.wheel(0, step % 40 < 20 ? 6 : -6)
    }
  },
}

async function fitAll(page: Page, size: number): Promise<void> {
  await page.getByRole('button', { name: 'Fit', exact: true }).click()
  const far = page.getByRole('img', { name: 'The whole team from afar' })
  await (size > 5 ? far : page.locator(CARD)).waitFor()
  await sleep(500)
  await page.mouse.move(550, 400)
}

export const canvas: Measure = async (rig) => {
  const { api, project } = await rig.baton('postgres', await rig.model())
  const [small, large] = [await api.createProject(teamOf(5)), await api.createProject(teamOf(500))]
  const withPage = await launchBrowser(rig)
  const urlOf = (name: string) => `${api.url}/projects/${name}`

  const script = await withPage(async (page) => {
    const scripts: Promise<number>[] = []
    page.on(
      'response',
      (response) =>
        response.url().endsWith('.js') &&
        scripts.push(
          response
            .request()
            .sizes()
            .then((sizes) => sizes.responseBodySize),
        ),
    )
    await openingMs(page, urlOf(project), '.react-flow__node')
    await page.waitForLoadState('networkidle')
    const kB = async () => (await Promise.all(scripts)).reduce((sum, bytes) => sum + bytes, 0) / 1000
    const toOpen = await kB()
    await page.mouse.move(10, 10)
    await sleep(3_000)
    return { toOpen, inUse: await kB() }
  })
  const { opening } = await inTurns(
    { opening: () => withPage((page) => openingMs(page, urlOf(large), CARD)) },
    { warmUp: 1, rounds: 5 },
  )
  const rows: Row[] = [
    {
      measure: 'JavaScript sent to open the canvas',
      figure: `${script.toOpen.toFixed(0)} kB (${script.inUse.toFixed(0)} kB once the pointer has moved)`,
      target: 'at most 400 kB',
      isMet: script.toOpen <= 400,
    },
    { measure: 'Opening a project of 500 agents', figure: ms(opening), target: 'at most 2 s', isMet: opening <= 2_000 },
  ]

  for (const [name, prepare] of Object.entries(GESTURES)) {
    const frameMsIn = (team: string) => () =>
      withPage(async (page) => {
        await openingMs(page, urlOf(team), CARD)
        return meanFrameMs(page, await prepare(page))
      })
    const frame = await inTurns({ small: frameMsIn(small), large: frameMsIn(large) }, { rounds: 3 })
    const rendered = await withPage(async (page) => {
      await page.addInitScript(WATCH_RENDERS)
      await openingMs(page, urlOf(large), CARD)
      return cardsRenderedBy(page, await prepare(page))
    })
    assert(rendered.includes('agent0'), 'The card that changed was not seen to render.')
    rows.push({
      measure: `${name}: a frame, against 5 agents`,
      figure: `${against(frame.large, frame.small)}, ${rendered.length - 1} other cards rendered`,
      target: 'at most 1.5×, none',
      isMet: frame.large <= 1.5 * frame.small && rendered.length === 1,
    })
  }

  for (const [way, prepare] of Object.entries(PANS)) {
    const frameMsIn = (team: string, size: number) => () =>
      withPage(async (page) => {
        await openingMs(page, urlOf(team), CARD)
        await fitAll(page, size)
        const place = () => page.locator('.react-flow__viewport').getAttribute('style')
        const before = await place()
        const frameMs = await meanFrameMs(page, await prepare(page))
        assert.notEqual(await place(), before, 'The canvas did not pan.')
        return frameMs
      })
    const frame = await inTurns({ small: frameMsIn(small, 5), large: frameMsIn(large, 500) }, { rounds: 3 })
    rows.push({
      measure: `Panning ${way} with all 500 agents in view: a frame, against 5 agents`,
      figure: against(frame.large, frame.small),
      target: 'at most 1.5×',
      isMet: frame.large <= 1.5 * frame.small,
    })
  }
  return rows
}
