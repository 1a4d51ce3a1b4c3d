title: Slack
description: Post and read messages in channels.
keywords: [chat, team]
docs: https://docs.slack.dev/reference/methods
key:
  label: Bot Token
  url: https://api.slack.com/apps
  hint: Give an app the scopes chat:write, channels:read and channels:history, install it, and invite it to the channel. The token starts with xoxb-.
connection:
  url: https://slack.com/api
  auth: { kind: bearer, token: { secret: SLACK_BOT_TOKEN } }
tools:
  postSlackMessage:
    title: Post a message
    summary: "Post in Slack channel {{ args.body.channel }}: {{ args.body.text }}"
    keywords: [send, notify, tell, reply]
    description: Call this when something should be posted to a Slack channel or thread. It cannot mention or ping anyone.
    method: POST
    path: /chat.postMessage
    contentType: application/json; charset=utf-8
    body:
      type: object
      properties:
        channel: { type: string, description: "The channel's ID, or its name such as #support." }
        text:
          {
            type: string,
            maxLength: 4000,
            description: "The message. *Bold* takes one asterisk. Write links as bare addresses.",
          }
        thread_ts: { type: string, description: "To reply in a thread, its first message's ts." }
      required: [channel, text]
    setInBody:
      # Every mention, such as <!channel>, starts with this bracket.
      text: args.body.text.split("&").join("&amp;").split("<").join("&lt;").split(">").join("&gt;")
      parse: '"none"'
      unfurl_links: "false"
      unfurl_media: "false"
    failsWhen: "!result.ok"
    keep: [ok, channel, ts]
  listSlackChannels:
    title: List channels
    description: Call this when you know a Slack channel's name and need its ID.
    path: /conversations.list?exclude_archived=true&limit=100
    queryParameters:
      type: object
      properties:
        cursor: { type: string, description: "For more channels, the next_cursor of the last result." }
    failsWhen: "!result.ok"
    keep: [channels.id, channels.name, channels.is_member, response_metadata.next_cursor]
  readSlackChannel:
    title: Read a channel's messages
    keywords: [history]
    with: [listSlackChannels]
    description: Call this when you need to know what was said lately in Slack. It returns a channel's last 15 messages, newest first.
    path: /conversations.history?limit=15
    queryParameters:
      type: object
      properties:
        channel: { type: string, description: "The channel's ID, such as C0123ABCD." }
        latest: { type: string, description: "For older messages, the ts of the oldest so far." }
      required: [channel]
    failsWhen: "!result.ok"
    keep: [messages.ts, messages.user, messages.text, messages.reply_count, has_more]
