import { createContext, use } from 'react'
import type { Language, LanguageChoice } from './choose-language.ts'
import en, { type Translation } from './languages/en.ts'

export type Words = typeof en & LanguageChoice

const TRANSLATIONS: Record<Exclude<Language, 'en'>, () => Promise<{ default: Translation }>> = {
  ar: () => import('./languages/ar.ts'),
  de: () => import('./languages/de.ts'),
  es: () => import('./languages/es.ts'),
  fr: () => import('./languages/fr.ts'),
  he: () => import('./languages/he.ts'),
  hi: () => import('./languages/hi.ts'),
  it: () => import('./languages/it.ts'),
  ja: () => import('./languages/ja.ts'),
  ko: () => import('./languages/ko.ts'),
  nl: () => import('./languages/nl.ts'),
  pl: () => import('./languages/pl.ts'),
  pt: () => import('./languages/pt.ts'),
  tr: () => import('./languages/tr.ts'),
  zh: () => import('./languages/zh.ts'),
}

export const ENGLISH: Words = { ...en, language: 'en', locale: 'en', dir: 'ltr' }

function fileSizeIn(locale: string, bytes: number): string {
  const [size, unit] = bytes < 1024 ** 2 ? [Math.ceil(bytes / 1024), 'kilobyte'] : [bytes / 1024 ** 2, 'megabyte']
  return size.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 })
}

/** English stands in for a language whose file does not arrive. */
export async function loadWords(choice: LanguageChoice): Promise<Words> {
  if (choice.language === 'en') return { ...en, ...choice }
  const loaded = await TRANSLATIONS[choice.language]().catch(() => undefined)
  return loaded ? { ...loaded.default, ...choice, fileSize: (bytes) => fileSizeIn(choice.locale, bytes) } : ENGLISH
}

export const ChatWords = createContext(ENGLISH)

export const useWords = (): Words => use(ChatWords)
