import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Job } from './timing.ts'

/**
 * A script to run before the page's own. Through the hook that React offers its developer tools, it notes each agent's
 * card in which a component has rendered. Flag 1 of a fiber says so, and an unchanged child means an untouched subtree.
 */
export const WATCH_RENDERS = `{
  const rendered = (globalThis.renderedCards = new Set())
  const visit = (fiber, card) => {
    const { type, data } = fiber.memoizedProps ?? {}
    if (type === 'agent' && data?.name) card = data.name
    if (card && fiber.flags & 1) rendered.add(card)
    if (fiber.child === fiber.alternate?.child) return
    for (let child = fiber.child; child; child = child.sibling) visit(child, card)
  }
  globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => visit(root.current),
  }
}`

/** The agents whose cards render during a gesture, or for the save that follows it. */
export async function cardsRenderedBy(page: Page, gesture: Job): Promise<string[]> {
  await sleep(1_000)
  await page.evaluate('renderedCards.clear()')
  await gesture()
  await sleep(2_000)
  return page.evaluate('[...renderedCards]')
}
