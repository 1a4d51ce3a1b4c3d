import { readFileSync } from 'node:fs'
import { AGENT_COLORS } from '@baton/spec'
import { describe, expect, test } from 'vitest'

const [lightCss = '', darkCss = ''] = readFileSync(new URL('theme.css', import.meta.url), 'utf8').split(
  ':root[data-theme="dark"]',
)
const colorsIn = (css: string): Record<string, string> =>
  Object.fromEntries([...css.matchAll(/--color-([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]))

function luminance(hex = ''): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(hex.slice(index * 2, index * 2 + 2), 16) / 255
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
  }, 0)
}

const surfaces = ['surface', 'sunken', 'canvas', 'raised', 'hover', 'active']
const hues = ['accent', 'agent', 'tool', 'trigger', 'model', 'handoff', 'warning', 'danger', 'success']
const greys = ['fg', 'muted', 'subtle']
const pairs: [text: string, backgrounds: string[]][] = [
  ...greys.map((grey): [string, string[]] => [grey, [...surfaces, ...hues.map((hue) => `${hue}-soft`)]]),
  ...hues.map((hue): [string, string[]] => [hue, [...surfaces, `${hue}-soft`]]),
  ['on-accent', ['accent-solid', 'accent-hover', 'danger-solid', ...AGENT_COLORS.map((color) => `look-${color}`)]],
]

describe.each([
  ['light', colorsIn(lightCss)],
  ['dark', colorsIn(lightCss + darkCss)],
])('in the %s theme', (_, colors) => {
  test.each(pairs)('%s text has WCAG AA contrast wherever it may stand', (text, backgrounds) => {
    for (const background of backgrounds) {
      const shades = [text, background].map((name) => luminance(colors[name]) + 0.05)
      expect(Math.max(...shades) / Math.min(...shades), `on ${background}`).toBeGreaterThanOrEqual(4.5)
    }
  })
})
