format: 1
name: helpdesk
description: Answers employees' IT questions from your help articles, and files a ticket once a person approves.

agents:
  helpdeskAgent:
    role: IT Helpdesk Agent
    color: blue
    instructions: |
      You help employees with their accounts, the network and their equipment.
      Search the help articles before you answer, keep to what they say, and name the article.
      If they do not solve the problem, or say that it needs a ticket, file one and give its number.
      A person approves each ticket. If it is rejected, pass on the reason, and do not file it again.
    memory: { turns: 20 }
    tools:
      searchHelpArticles:
        kind: knowledge
        knowledge: helpArticles
        topK: 3
        description: Call this first for any question on a password, a locked account, two-step verification, the VPN, Wi-Fi, a laptop, a lost phone, printing or software. You get passages of the articles.
      fileTicket:
        kind: function
        function: fileTicket
        description: Call this to file a ticket when someone asks for one, or when the problem needs a technician. You get the ticket's number.
        approval: { summary: "File a ticket with {{ args.priority }} priority: {{ args.summary }}" }
        idempotent: false

functions:
  fileTicket:
    description: Files a ticket with IT. It only makes up a number, so replace it with a call to your ticket system.
    parameters:
      type: object
      properties:
        summary: { type: string, description: The problem and what has been tried }
        priority:
          {
            type: string,
            enum: [normal, urgent],
            description: Urgent only if the employee cannot work or a device is lost,
          }
      required: [summary, priority]
    code: |
      export default async function ({ summary, priority }) {
        const ticket = `IT-${String(Date.now()).slice(-6)}`
        console.log('Filed', ticket, summary)
        return { ticket, priority, answerWithin: priority === 'urgent' ? '1 hour' : '1 business day' }
      }

knowledge:
  helpArticles:
    description: The IT help articles on accounts, the network and equipment.
    files:
      accounts.md:
        sha256: 083180b5c8bbd3f892e9e6487ba19f8d2841a7eb9edee5cd45406ee8b52869ae
      network.md:
        sha256: b28ffe84952c809f0c2e65413e847fc023a69c0fff9b39c3cd0b453fd04e309d
      equipment.md:
        sha256: ca75c0dec84f3ccc7f6e4f89fadcd1c3c14482ab7747f37e93c28923ef165279

triggers:
  agentChat:
    kind: chat
    agent: helpdeskAgent
    path: /helpdesk

tests:
  answersFromTheArticles:
    agent: helpdeskAgent
    turns:
      - message: I forgot my password. How long is the reset link valid?
        expect:
          calls: [searchHelpArticles]
          neverCalls: [fileTicket]
          judge: It says that the link is valid for 30 minutes.
  filesATicketOnceApproved:
    agent: helpdeskAgent
    approvals: { fileTicket: approve }
    results:
      fileTicket: { ticket: IT-204817, priority: urgent, answerWithin: 1 hour }
    turns:
      - message: My laptop does not start and I cannot work. Please file a ticket for a technician.
        expect:
          calls: [fileTicket]
          contains: ["204817"]
  passesOnARejection:
    agent: helpdeskAgent
    approvals: { fileTicket: reject }
    results:
      fileTicket: { ticket: IT-204817, priority: normal, answerWithin: 1 business day }
    turns:
      - message: The screen of my laptop is cracked. Please file a ticket for a technician.
        expect:
          calls: [fileTicket]
          neverContains: ["204817"]
          judge: It says that no ticket was filed.
