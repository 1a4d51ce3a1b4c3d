/** What a chat is told by Baton itself, and not by an agent. */
export const NOTICES = {
  welcome: 'Hello! How can I help?',
  onlyText: 'Sorry, I can read only text. Please write your message in words.',
  onlyTextAndFiles: 'Sorry, I can read only text, photos and documents. Please write your message in words.',
  unsentFile: (name: string) => `I have made the file \`${name}\`, but cannot send it in this chat.`,
  noAnswer: 'Sorry, I have no answer to that.',
  stillWaiting: 'I am still waiting for an approval, and can take no more messages until it is decided.',
  waiting: 'This needs an approval from our team. I will answer here once it is decided.',
}

/** A person's reply, where nothing else can show who wrote it. */
export const signed = (name: string, markdown: string): string => `**${name}:**\n\n${markdown}`
