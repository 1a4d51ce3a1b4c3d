import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import type { Site } from '@baton/spec'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { createOutboundClient, refusePrivateExcept } from '../outbound/outbound-client.ts'
import { answerWith, linksTo, redirectTo, serveSite, sitePage } from '../testing/serve-site.ts'
import type { Crawl, CrawledPage } from './crawl.ts'
import { crawlSite } from './public.ts'

const outbound = createOutboundClient()
afterAll(outbound.close)

const sitemap = (root: string, entries: string[]) =>
  `<?xml version="1.0"?><${root}>${entries.map((entry) => (root === 'urlset' ? `<url>${entry}</url>` : `<sitemap>${entry}</sitemap>`)).join('')}</${root}>`

async function setUp(pages: Parameters<typeof serveSite>[0]) {
  const server = await serveSite(pages)
  onTestFinished(server.close)
  const saved = new Map<string, CrawledPage>()
  const files = new Map<string, string>()
  let rounds = 0
  /** Returns each path's note, or else the text that is searched. */
  async function crawl(site: Partial<Site> = {}, more: Partial<Crawl> = {}) {
    server.requests.length = 0
    const results: Record<string, string | undefined> = {}
    const store: Crawl['store'] = {
      recall: async (url) => saved.get(url)?.reading,
      searched: async () => [...saved.values()].flatMap(({ url, content }) => (content ? url : [])),
      async put(bytes) {
        const sha256 = createHash('sha256').update(bytes).digest('hex')
        files.set(sha256, bytes.toString())
        return { sha256, size: bytes.length }
      },
      async save(page) {
        saved.set(page.url, page)
        const text = files.get(page.content?.sha256 ?? '')?.replace(/(<[^>]*>|\s)+/g, ' ')
        results[page.url.replace(server.origin, '')] = page.note?.replace(server.origin, '') ?? text?.trim()
      },
    }
    const url = new URL(site.url ?? '/', server.origin).href
    const { warnings } = await crawlSite({ site: { ...site, url }, round: ++rounds, store, outbound, ...more })
    return { results, warnings }
  }
  return { ...server, crawl, saved }
}

it('asks once for each of 500 pages, among a redirect loop, duplicates and a slow page', async () => {
  const numbers = Array.from({ length: 500 }, (_, number) => number)
  const article = (number: number) =>
    sitePage(`Article ${number}`, linksTo(`/a/${(number + 1) % 500}#top`, `/a/${number >> 1}?utm_source=x`, '/loop/1'))
  const site = await setUp({
    '/': sitePage('Home', linksTo('/a/0', '/old', '/slow')),
    ...Object.fromEntries(numbers.map((number) => [`/a/${number}`, article(number)])),
    '/a/499': sitePage('Last', linksTo('/a/7?print=1')),
    '/a/7?print=1': article(7),
    '/old': redirectTo('/a/3'),
    '/loop/1': redirectTo('/loop/2'),
    '/loop/2': redirectTo('/loop/1'),
    // It answers only when all the others have been read, which it must therefore not hold up.
    '/slow': (_, response) => {
      site.pages['/a/7?print=1'] = (request, last) => {
        answerWith(200, { 'content-type': 'text/html' }, article(7))(request, last)
        response.end(sitePage('Slow', 'At last'))
      }
    },
  })
  const { results, warnings } = await site.crawl()
  expect(warnings).toEqual([])
  expect([...site.saved.values()].filter(({ content }) => content)).toHaveLength(502)
  expect(new Set(site.requests.map((line) => line.slice(4))).size).toBe(site.requests.length)
  expect(results).toMatchObject({
    '/slow': 'Slow At last',
    '/old': 'It redirects to /a/3.',
    '/loop/2': 'It redirects in a loop.',
    '/a/7?print=1': 'It is a copy of /a/7.',
  })
})

it('says why it skips a page, and keeps to the paths, robots.txt and the site', async () => {
  const elsewhere = await serveSite({ '*': sitePage('Elsewhere', 'No') })
  onTestFinished(elsewhere.close)
  const html = { 'content-type': 'text/html' }
  const pages = {
    '/a/plain': sitePage('Plain', `Text <a rel="nofollow" href="/a/never">x</a><a href="/a/photo.png">y</a>`),
    '/a/print?1': sitePage('Twin', linksTo('/a/twin')),
    '/a/twin': sitePage('Twin', linksTo('/a/twin')),
    '/a/secret': 'Forbidden',
    '/a/hidden': sitePage('Hidden', linksTo('/a/never'), '<meta name="robots" content="NOINDEX, nofollow">'),
    '/a/header': answerWith(200, { ...html, 'x-robots-tag': 'noindex' }, 'Text'),
    '/a/others': answerWith(200, { ...html, 'x-robots-tag': 'otherbot: nofollow, noindex' }, 'For us'),
    '/a/alias': sitePage('Alias', 'Other words', '<link rel="canonical" href="plain">'),
    '/a/orphan': sitePage('Orphan', 'Own words', '<link rel="canonical" href="/a/gone">'),
    '/a/app': '<title>App</title><div id="root"></div><noscript>Turn it on</noscript><script src="/x.js"></script>',
    '/a/moved': '<meta http-equiv="refresh" content="0; url=/a/plain">',
    '/a/away': redirectTo(elsewhere.origin),
    '/a/huge': answerWith(200, { ...html, 'content-encoding': 'gzip' }, gzipSync('x'.repeat(6_000_000))),
    '/a/deep': '<div>'.repeat(50_000),
    '/a/latin': answerWith(200, { 'content-type': 'text/html; charset=windows-1252' }, Buffer.from('Café', 'latin1')),
    '/a/terms': answerWith(200, { 'content-type': 'application/pdf' }, '%PDF'),
    '/a/film': answerWith(200, { 'content-type': 'video/mp4' }, 'x'),
    '/a/broken': answerWith(500),
  }
  const site = await setUp({
    ...pages,
    '/robots.txt': `User-agent: *\nDisallow: /\n\nUser-agent: Baton\nDisallow: /a/secret\nSitemap: ${elsewhere.origin}/map.xml`,
    '/': sitePage('Home', linksTo('/topics', '/a/old/1', elsewhere.origin, 'mailto:a@example.com')),
    '/topics': sitePage('Topics', linksTo(...Object.keys(pages).filter((path) => path !== '/a/twin'))),
  })
  const { results, warnings } = await site.crawl({ include: ['/a/*'], exclude: ['/a/old'] })
  const onlyLinks = 'It is not in the paths to include, and was read only for its links.'
  expect(results).toEqual({
    '/': onlyLinks,
    '/topics': onlyLinks,
    '/a/plain': 'Plain Text x y',
    '/a/print?1': 'It is a copy of /a/twin.',
    '/a/twin': 'Twin More',
    '/a/secret': 'The site’s robots.txt forbids it.',
    '/a/hidden': 'It asks not to be indexed (noindex).',
    '/a/header': 'It asks not to be indexed (noindex).',
    '/a/others': 'For us',
    '/a/alias': 'It is a copy of /a/plain.',
    '/a/orphan': 'Orphan Own words',
    '/a/gone': 'It does not exist (status 404).',
    '/a/app': 'It needs JavaScript to show its text, and Baton runs none.',
    '/a/moved': 'It redirects to /a/plain.',
    '/a/away': `It redirects to another site, ${elsewhere.origin}.`,
    '/a/huge': 'It is larger than 5 MB.',
    '/a/deep': 'Its HTML is nested too deeply.',
    '/a/latin': 'Café',
    '/a/terms': '%PDF',
    '/a/film': 'Baton does not read its type, video/mp4.',
    '/a/broken': 'It answered with status 500.',
  })
  expect(site.requests.join()).not.toMatch(/secret|never|photo|old/)
  expect(elsewhere.requests).toEqual([])
  expect(warnings).toEqual([expect.stringContaining('map.xml could not be reached')])
})

it('finds the article in a page that does not mark it, and keeps what is only folded away', async () => {
  const site = await setUp({
    '/': `<title>Returns</title><div id="header">Acme</div><ul class="side-menu"><li><a href="/">Menu</a></ul>
      <div class="content"><h2>How long?<a href="#how">¶</a></h2><div hidden>Thirty days from the day of delivery.</div>
      <p class="related-rule">Keep the receipt.</p></div><div class="cookie-banner">Cookies</div><footer>Footer</footer>`,
  })
  expect((await site.crawl()).results).toEqual({
    '/': 'Returns How long? Thirty days from the day of delivery. Keep the receipt.',
  })
})

it('reads a packed sitemap of an index, and then only what has changed', async () => {
  const site = await setUp({ '/1': sitePage('One', linksTo('/unlisted')), '/2?a&b': 'Two', '/3': 'Three' })
  const list = (second: string) =>
    answerWith(
      200,
      {},
      gzipSync(
        sitemap('urlset', [
          `<loc> ${site.origin}/1 </loc><lastmod>2020-01-01</lastmod><image:image><image:loc>x</image:loc></image:image>`,
          `<loc>${site.origin}/2?a&amp;b</loc><lastmod>${second}</lastmod>`,
          `<loc><![CDATA[${site.origin}/3]]></loc>`,
        ]),
      ),
    )
  site.pages['/index.xml'] = sitemap(
    'sitemapindex',
    ['/index.xml', '/pages.xml.gz'].map((path) => `<loc>${site.origin}${path}</loc>`),
  )
  site.pages['/pages.xml.gz'] = list('2020-01-01')
  expect((await site.crawl({ url: '/index.xml' })).results).toEqual({
    '/1': 'One More',
    '/2?a&b': 'Two',
    '/3': 'Three',
  })

  Object.assign(site.pages, { '/pages.xml.gz': list('2020-02-02'), '/2?a&b': 'Second' })
  const now = { '/1': 'One More', '/2?a&b': 'Second', '/3': 'Three' }
  expect((await site.crawl({ url: '/index.xml' })).results).toEqual(now)
  expect(site.requests.filter((line) => /\/\d/.test(line)).sort()).toEqual(['200 /2?a&b', '304 /3'])

  // What a broken sitemap listed is not gone.
  site.pages['/pages.xml.gz'] = answerWith(500)
  site.pages['/'] = 'Home'
  site.pages['/robots.txt'] = 'Sitemap: /index.xml'
  expect((await site.crawl()).results).toMatchObject(now)
})

it('stays in the folder of its address, stops at its limit, and goes on after an interruption', async () => {
  const pages = Object.fromEntries([1, 2, 3].map((n) => [`/docs/${n}`, sitePage(`Page ${n}`, linksTo(`${n + 1}`))]))
  const site = await setUp({
    ...pages,
    '/docs': redirectTo('/docs/'),
    '/docs/': sitePage('Docs', linksTo('1', '/docs2')),
  })
  const { results, warnings } = await site.crawl({ url: '/docs', maxPages: 2 })
  expect(Object.keys(results)).toEqual(['/docs/', '/docs/1'])
  expect(warnings).toEqual([expect.stringContaining('limit of 2 pages')])
  await site.crawl({ url: '/docs' }, { round: 1 })
  expect(site.requests.filter((line) => /\/docs\/\d?$/.test(line))).toEqual([
    '200 /docs/2',
    '200 /docs/3',
    '404 /docs/4',
  ])
})

it('waits as long as the site asks, and gives up on a page that does not come', async () => {
  const times: number[] = []
  const site = await setUp({
    '/robots.txt': 'User-agent: *\nCrawl-delay: 0.02',
    '/': linksTo('/busy'),
    '/busy': (_, response) => {
      times.push(Date.now())
      response.writeHead(times.length > 1 ? 200 : 429, { 'retry-after': '1' }).end('Now')
    },
  })
  expect((await site.crawl()).results['/busy']).toBe('Now')
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990)

  site.pages['/robots.txt'] = () => {}
  await expect(site.crawl({}, { timeoutMs: 50 })).rejects.toThrow('robots.txt took more than 0.05 s')
})

it('reads nothing of a site that is down, refused or somewhere else', async () => {
  const site = await setUp({ '/robots.txt': answerWith(500), '/': redirectTo('http://127.0.0.1:9379/') })
  await expect(site.crawl()).rejects.toThrow('robots.txt answered with status 500')
  expect(site.requests).toEqual(['500 /robots.txt'])

  site.pages['/robots.txt'] = answerWith(403)
  await expect(site.crawl()).rejects.toThrow('redirects to another site, http://127.0.0.1:9379')

  const strict = createOutboundClient({ addressRule: refusePrivateExcept('', 'BATON_ALLOW_PRIVATE') })
  onTestFinished(strict.close)
  await expect(site.crawl({}, { outbound: strict })).rejects.toThrow(/private/)
  expect(site.requests).toEqual([])
})

it('follows its address to www, and counts both names as one site', async () => {
  const site = await setUp({ '/a': 'Article' })
  const [bare, www] = ['shop.test', 'www.shop.test'].map((host) => site.origin.replace('127.0.0.1', host))
  site.pages['/'] = (request, response) =>
    request.headers.host?.startsWith('www.')
      ? response.end(linksTo(`${bare}/a`, `${www}/a`))
      : redirectTo(`${www}/`)(request, response)
  const local = createOutboundClient({ env: {}, resolveHost: async () => [{ address: '127.0.0.1', family: 4 }] })
  onTestFinished(local.close)
  expect(Object.keys((await site.crawl({ url: bare }, { outbound: local })).results)).toEqual([`${www}/`, `${www}/a`])
})
