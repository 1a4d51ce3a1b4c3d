/** `crypto.randomUUID` is missing from pages that are served without TLS. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')
