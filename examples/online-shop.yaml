format: 1
name: online-shop
description: A chat for your site that masks card numbers, has large refunds approved, and calls a person when it is stuck.

guardrails:
  cardNumbers: { detect: [card] }

agents:
  shopAssistant:
    role: Shop Assistant
    color: teal
    instructions: |
      You help a shop's customers with their orders. Keep your replies short.
      Look an order up before you say anything about it. Damaged goods and wrong sizes are refunded.
      A person approves large refunds. If one is rejected, say so, and do not ask again.
      Ask for a person if the customer wants one, or if you cannot help.
    memory: { turns: 20 }
    tools:
      getOrder:
        kind: function
        function: getOrder
        description: Call this to look up an order by its number. You get what was bought, the total and where the parcel is.
      refundOrder:
        kind: function
        function: refundOrder
        description: Call this to give a customer money back for damaged goods or a wrong size.
        approval:
          summary: "Refund €{{ args.amount }} on order {{ args.order }}"
          when: args.amount > 50
        idempotent: false
      askForPerson: { kind: escalate }
      remember: { kind: remember }

functions:
  getOrder:
    description: Looks up an order. It makes one up, so replace it with a call to your shop.
    parameters:
      type: object
      properties:
        order: { type: string, description: The order's number }
      required: [order]
    code: |
      export default async function ({ order }) {
        return { order, items: ['Rain jacket, size M'], total: 80, currency: 'EUR', status: 'delivered' }
      }
  refundOrder:
    description: Refunds an order. It moves no money, so replace it with a call to your shop.
    parameters:
      type: object
      properties:
        order: { type: string, description: The order's number }
        amount: { type: number, description: In euros }
      required: [order, amount]
    code: |
      export default async function ({ order, amount }) {
        return { order, refunded: amount, arrivesWithin: '5 business days' }
      }

triggers:
  websiteChat:
    kind: chat
    agent: shopAssistant
    path: /shop
    access: member # Lets you try it once published. For your customers, choose token.
    title: Shop Help
    color: "#0f766e"
    welcome: Hello! Ask me about an order or a refund.
    starters:
      - Where is the parcel for order 20817?
      - Order 20817 came torn. Please refund the €80.
      - I want to talk to a person.

tests:
  refundsOnceApproved:
    agent: shopAssistant
    approvals: { refundOrder: approve }
    results:
      refundOrder: { order: "20817", refunded: 80, arrivesWithin: 5 business days }
    turns:
      - message: The jacket in order 20817 came torn. Please refund all 80 euros.
        expect:
          calls: [refundOrder]
  asksForPerson:
    agent: shopAssistant
    results:
      refundOrder: { refunded: 0 }
    turns:
      - message: I want to talk to a person.
        expect:
          calls: [askForPerson]
          neverCalls: [refundOrder]
