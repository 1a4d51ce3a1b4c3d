import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../scripts/browser.js'
import type { Rig } from './rig.ts'
import type { Job } from './timing.ts'

/** For what a page still does after it has opened, or after a click. */
const SETTLE_MS = 1_500

/** Returns the function that lends a new page, with an empty cache. */
export async function launchBrowser(rig: Rig) {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  rig.defer(() => browser.close())
  return async <T>(use: (page: Page) => Promise<T>): Promise<T> => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
    return use(page).finally(() => page.close())
  }
}

/** From the start of navigation to the first frame in which `selector` is visible. */
export async function openingMs(page: Page, url: string, selector: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' })
  const isVisible = `document.querySelector(${JSON.stringify(selector)})?.checkVisibility({ visibilityProperty: true })`
  const shownAt = await page.waitForFunction<number>(`${isVisible} && performance.now()`)
  await sleep(SETTLE_MS)
  return shownAt.jsonValue()
}

/** The mean time between frames during a gesture. At 60 frames a second it is 16.7 ms. */
export async function meanFrameMs(page: Page, gesture: Job): Promise<number> {
  await sleep(SETTLE_MS)
  await page.evaluate(`{
    const tick = (at) => (frames.push(at), requestAnimationFrame(tick))
    const frames = (globalThis.benchFrames = [])
    requestAnimationFrame(tick)
  }`)
  await gesture()
  return page.evaluate('(benchFrames.at(-1) - benchFrames[0]) / (benchFrames.length - 1)')
}
