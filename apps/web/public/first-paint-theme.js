// Blocks the first paint so that the wrong theme never flashes; src/base/ui/use-theme.ts takes over from there.
// A file rather than an inline script, so that a strict content security policy allows it.
{
  let choice = null
  try {
    choice = localStorage.getItem('baton.theme')
  } catch {
    // Storage is blocked: follow the system.
  }
  const dark = choice === 'dark' || (choice !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches)
  document.documentElement.dataset.theme = dark ? 'dark' : 'light'
}
