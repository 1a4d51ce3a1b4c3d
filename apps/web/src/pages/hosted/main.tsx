import { createRoot } from 'react-dom/client'
import { FetchFile } from '../../base/files/shown-file.ts'
import { fetchFromChat } from './call-chat.ts'
import { HostedPage } from './hosted-page.tsx'
import { kept, readKept } from './kept.ts'
import './hosted.css'

const chosenTheme = new URLSearchParams(location.search).get('theme')
const prefersDark = matchMedia('(prefers-color-scheme: dark)')

function applyTheme(): void {
  const isDark = chosenTheme === 'dark' || (chosenTheme !== 'light' && prefersDark.matches)
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light'
}

applyTheme()
prefersDark.addEventListener('change', applyTheme)

Object.assign(kept, await readKept())
createRoot(document.getElementById('root') as HTMLElement).render(
  <FetchFile value={fetchFromChat}>
    <HostedPage />
  </FetchFile>,
)
