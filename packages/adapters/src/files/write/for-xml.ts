/** Office refuses a whole file for one character that XML does not allow. */
export const forXml = (text: string): string => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
