import { expect, it } from 'vitest'
import { chooseLanguage, LANGUAGES } from './choose-language.ts'
import { ENGLISH, loadWords } from './words.ts'

it.each([
  [['de_CH', 'fr'], { language: 'de', locale: 'de-CH', dir: 'ltr' }],
  [[undefined, '', 'auto', 'not a tag', 'sv', 'AR-eg'], { language: 'ar', locale: 'ar-EG', dir: 'rtl' }],
  [['sv'], { language: 'en', locale: 'en', dir: 'ltr' }],
])('chooses from %j', (wishes, choice) => {
  expect(chooseLanguage(wishes)).toEqual(choice)
})

it.each(LANGUAGES.slice(1))('%s has words of its own, which name what they are about', async (language) => {
  const words = await loadWords(chooseLanguage([language]))
  expect(words.faults.offline).not.toBe(ENGLISH.faults.offline)
  for (const key of ['talkingTo', 'personJoined', 'remove', 'uploadFailed', 'loadImage'] as const)
    expect(words[key]('Xy')).toContain('Xy')
  expect(words.tooLarge('a.pdf', words.fileSize(2.5 * 1024 ** 2))).toMatch(/a\.pdf.*[2٢].[5٥]/)
})
