/** A page of the docs, as in its address below `/help/`, and what the menu calls it. */
export type HelpTopic = [slug: string, label: string]

export const TUTORIAL: HelpTopic = ['tutorial', 'Ten-minute tutorial']

/** The pages of the docs that fit each route, best first. */
export const HELP_TOPICS: Record<string, HelpTopic[]> = {
  '/': [TUTORIAL, ['models', 'Connecting a model']],
  '/projects/$name/': [TUTORIAL, ['designing-a-team', 'Designing a team'], ['tools', 'Giving agents tools']],
  '/projects/$name/conversations': [['conversations', 'Finding, exporting and erasing']],
  '/projects/$name/runs': [
    ['observability', 'Runs and charts'],
    ['forks', 'Forking a run'],
  ],
  '/projects/$name/tests': [['tests', 'Writing and running tests']],
  '/projects/$name/versions': [
    ['versions', 'Versions and rolling back'],
    ['publishing', 'Publishing a chat'],
  ],
  '/projects/$name/access': [['accounts', 'Members, roles and API keys']],
  '/approvals': [
    ['runs#approvals', 'How approvals work'],
    ['handover', 'How a person takes over'],
  ],
  '/settings': [
    ['models', 'Models and providers'],
    ['tools#secrets', 'Secrets'],
    ['accounts', 'Accounts'],
  ],
  '/settings/audit': [['accounts#the-audit-log', 'The audit log']],
}
