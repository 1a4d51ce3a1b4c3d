import { convert } from 'html-to-text'

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6']

/** The readable text of a page. With `url`, its links are kept, as full addresses. */
export function htmlAsText(html: string, url?: string): string {
  const pathRewrite = (path: string) => URL.parse(path, url)?.href ?? path
  return convert(html, {
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [
      ...['img', 'nav', 'noscript', 'svg', 'template', 'title'].map((selector) => ({ selector, format: 'skip' })),
      ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
      { selector: 'a', options: { ignoreHref: !url, hideLinkHrefIfSameAsText: true, pathRewrite } },
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' | ' } })),
    ],
  })
}
