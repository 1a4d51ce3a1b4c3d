/** A page of the docs, as in its address below `/help/`, and what the menu calls it. */
export type HelpTopic = [slug: string, label: string]

export const TUTORIAL: HelpTopic = ['tutorial', 'Ten-minute tutorial']

/** The pages of the docs that fit each route, best first. */
export const HELP_TOPICS: Record<string, HelpTopic[]> = {
  '/': [TUTORIAL, ['guides/models', 'Connecting a model']],
  '/projects/$name/': [
    TUTORIAL,
    ['guides/builder', 'Working in the builder'],
    ['guides/designing-a-team', 'Designing a team'],
    ['guides/tools', 'Giving agents tools'],
  ],
  '/projects/$name/conversations': [
    ['guides/conversations', 'Finding, exporting and erasing'],
    ['guides/handover', 'How a person takes over'],
  ],
  '/projects/$name/runs': [
    ['guides/monitoring', 'Watching runs and costs'],
    ['guides/debugging', 'Finding and fixing a fault'],
  ],
  '/projects/$name/tests': [
    ['guides/tests', 'Writing and running tests'],
    ['guides/compare', 'Comparing two versions'],
    ['guides/improve', 'Improving the wording'],
  ],
  '/projects/$name/tests/compare': [['guides/compare', 'Comparing two versions']],
  '/projects/$name/tests/improve': [['guides/improve', 'Improving the wording']],
  '/projects/$name/versions': [
    ['guides/publishing', 'Publishing and rolling back'],
    ['guides/chat-widget', 'Putting a chat on your site'],
  ],
  '/projects/$name/access': [['reference/accounts', 'Members, roles and API keys']],
  '/approvals': [
    ['guides/approvals', 'How approvals work'],
    ['guides/handover', 'How a person takes over'],
  ],
  '/settings': [
    ['guides/models', 'Connecting a model'],
    ['reference/tools#secrets', 'Secrets'],
    ['reference/accounts', 'Accounts'],
  ],
  '/settings/audit': [['reference/accounts#the-audit-log', 'The audit log']],
}
