import { describeFailedItems, PARTLY_DONE } from '@baton/spec'
import { countOf } from '../../format/count-of.ts'
import { ENGLISH_PARTS } from '../../words/part-words.ts'

const en = {
  ...ENGLISH_PARTS,
  chat: 'Chat',
  welcome: 'How can I help?',
  starters: 'Suggested questions',
  conversation: 'Conversation',
  you: 'You',
  message: 'Message',
  writeMessage: 'Write a message',
  send: 'Send',
  stop: 'Stop',
  attach: 'Attach files',
  takePhoto: 'Take a photo',
  newChat: 'New Chat',
  earlierChats: 'Earlier chats',
  noChats: 'You have no earlier chats.',
  showMore: 'Show more',
  back: 'Back',
  closeChat: 'Close chat',
  loading: 'Loading',
  tryAgain: 'Try again',
  signIn: 'Sign in to Baton',

  working: 'Working on it…',
  progress: (done: string, all: string) => `${done} of ${all}`,
  stopped: 'Stopped.',
  partlyDone: PARTLY_DONE,
  itemsFailed: describeFailedItems,
  retryItems: (count: number) => `Retry ${countOf(count, 'failed item')}`,
  dryRun: 'Dry run: no model wrote this.',
  sources: 'Sources',
  yourFiles: 'Your files',
  replyFiles: 'Files of the reply',

  waitingForApproval: 'Waiting for approval',
  approvalHint: 'Someone on the team has to look at this first. You can keep writing, or come back later.',
  cancelRequest: 'Cancel request',
  sent: 'Sent',
  sentBehindApproval: 'Sent. It will be answered after the decision.',
  needsApproval: 'Your approval is needed',
  calledBefore:
    'This has already been done once in this chat, or may have been. Approve only if you want it done again.',
  reason: 'Reason (optional)',
  yes: 'Yes',
  no: 'No',
  approve: 'Approve',
  reject: 'Reject',

  team: 'Support team',
  waitingForPerson: 'Waiting for a person',
  talkingTo: (name: string) => `You are talking to ${name}`,
  personAsked: 'A person has been asked to join.',
  personJoined: (name: string) => `${name} has joined.`,
  personLeft: 'You are back with the assistant.',
  nobodyCame: 'Nobody is available right now. You are back with the assistant.',

  goodAnswer: 'Good answer',
  badAnswer: 'Bad answer',
  comment: 'Add a comment (optional)',
  sendComment: 'Send comment',
  thanks: 'Thank you for your feedback.',

  remembered: 'What I remember about you',
  nothingRemembered: 'I remember nothing about you.',
  erase: 'Erase',
  eraseAll: 'Erase all',

  faults: {
    failed: 'The agent could not answer.',
    offline: 'The chat cannot be reached. Check your connection, and try again.',
    refused: 'That did not work. Try again.',
    signInToSite: 'Sign in to this site to use the chat.',
    openFromSite: 'Open this chat from the site where you are signed in.',
    keyNeeded: 'This chat is only for programs with an API key. Its owner can change who has access.',
    membersOnly: 'This chat is for members of its project.',
    gone: 'This chat is no longer available at this address.',
    notReady: 'This chat has not been set up yet.',
    tooManyWaiting: 'No more messages can wait for the approval. Send this one after the decision.',
    busy: 'The chat is very busy. Try again in a moment.',
    tooFast: 'That is too much in a short time. Wait a moment, and try again.',
    tooLong: (limit: string) => `That is too long. A message can have ${limit} characters.`,
    dailyLimit: 'This chat has reached its limit for today. Try again tomorrow.',
    badFile: 'A file could not be sent. Remove it, or attach it again.',
    noTable: 'This needs one table. Attach a CSV or XLSX file, and send your message again.',
    unknownColumn: 'The table lacks a column that this agent needs.',
    unreadableTable: 'A table could not be read.',
    tooManyItems: 'The list is too long. Send a shorter one.',
  },
}

/** What each language must have. File sizes come from `Intl`. */
export type Translation = Omit<typeof en, 'fileSize'>

export default en
