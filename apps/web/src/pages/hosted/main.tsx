import { createRoot } from 'react-dom/client'
import { FetchFile } from '../../base/files/shown-file.ts'
import { chooseLanguage } from '../../base/messenger/choose-language.ts'
import { loadWords } from '../../base/messenger/words.ts'
import { fetchFromChat } from './call-chat.ts'
import { useEmbedding } from './embedder.ts'
import { HostedPage } from './hosted-page.tsx'

const chosenTheme = new URLSearchParams(location.search).get('theme')
const prefersDark = matchMedia('(prefers-color-scheme: dark)')

function applyTheme(): void {
  const isDark = chosenTheme === 'dark' || (chosenTheme !== 'light' && prefersDark.matches)
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light'
}

applyTheme()
prefersDark.addEventListener('change', applyTheme)

const root = createRoot(document.getElementById('root') as HTMLElement)

async function render(lang: string | null): Promise<void> {
  const words = await loadWords(chooseLanguage([lang, ...navigator.languages]))
  if (lang !== useEmbedding.getState().lang) return
  root.render(
    <FetchFile value={fetchFromChat}>
      <HostedPage words={words} />
    </FetchFile>,
  )
}

render(useEmbedding.getState().lang)
useEmbedding.subscribe(({ lang }, before) => lang !== before.lang && render(lang))
