/** The channel of a test's conversations, and the `approvers` of their runs. A trigger's channel starts with a slash. */
export const TEST = 'test'
