/** Text as it is searched: without case, width or accents. It is done here since a database's own depends on its locale. */
export const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    // By way of upper case, ß becomes ss.
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ς', 'σ')
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .normalize('NFC')

/** A run matches a search if its text holds each of these. */
export const termsOfSearch = (search: string): string[] => searchable(search).match(/\S+/g) ?? []
