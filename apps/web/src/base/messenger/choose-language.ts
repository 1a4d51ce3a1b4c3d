export const LANGUAGES = [
  'en',
  'ar',
  'de',
  'es',
  'fr',
  'he',
  'hi',
  'it',
  'ja',
  'ko',
  'nl',
  'pl',
  'pt',
  'tr',
  'zh',
] as const

export type Language = (typeof LANGUAGES)[number]

export interface LanguageChoice {
  language: Language
  /** With the region that was asked for, which dates and numbers follow. */
  locale: string
  dir: 'ltr' | 'rtl'
}

/** Sites write such things as `de_DE`, which `Intl` refuses. */
function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'))
  } catch {
    return undefined
  }
}

/** The first of these language tags that the chat speaks, or else English. */
export function chooseLanguage(wishes: readonly (string | null | undefined)[]): LanguageChoice {
  for (const wish of wishes) {
    const locale = wish ? localeOf(wish) : undefined
    const language = LANGUAGES.find((known) => known === locale?.language)
    if (!locale || !language) continue
    return { language, locale: locale.baseName, dir: language === 'ar' || language === 'he' ? 'rtl' : 'ltr' }
  }
  return { language: 'en', locale: 'en', dir: 'ltr' }
}
