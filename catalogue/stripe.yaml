title: Stripe
description: Look up customers, payments and subscriptions, and refund.
keywords: [billing]
docs: https://docs.stripe.com/api
key:
  label: API Key
  url: https://dashboard.stripe.com/apikeys
  hint: Use a restricted key that reads customers and subscriptions, and writes charges and refunds. Start with a sandbox's.
connection:
  url: https://api.stripe.com/v1
  auth: { kind: bearer, token: { secret: STRIPE_API_KEY } }
  headers: { Stripe-Version: 2026-07-29.dahlia }
tools:
  findStripeCustomer:
    title: Find a customer
    keywords: [search]
    description: Call this when you have a customer's email address and need their ID in Stripe.
    path: /customers?limit=5
    queryParameters:
      {
        type: object,
        properties: { email: { type: string, description: Upper and lower case must match. } },
        required: [email],
      }
    keep: [data.id, data.name, data.email, data.delinquent]
  listStripePayments:
    title: List a customer's payments
    keywords: [charge, receipt]
    with: [findStripeCustomer]
    description: Call this when you need what was charged or refunded. It returns the last ten charges. Amounts are in the currency's smallest unit, such as cents.
    path: /charges?limit=10
    queryParameters: &customer
      type: object
      properties:
        customer: { type: string, description: "The ID, which starts with cus_." }
      required: [customer]
    keep:
      [
        has_more,
        data.id,
        data.amount,
        data.amount_refunded,
        data.currency,
        data.status,
        data.description,
        data.failure_message,
        data.created,
      ]
  listStripeSubscriptions:
    title: List a customer's subscriptions
    keywords: [plan, renewal]
    with: [findStripeCustomer]
    description: Call this when someone asks which plan they have, or when it renews or ends. Times are Unix seconds.
    path: /subscriptions?limit=10&status=all
    queryParameters: *customer
    keep:
      - data.id
      - data.status
      - data.cancel_at
      - data.cancel_at_period_end
      - data.items.data.current_period_end
      - data.items.data.quantity
      - data.items.data.price.nickname
      - data.items.data.price.unit_amount
      - data.items.data.price.currency
      - data.items.data.price.recurring.interval
  refundStripePayment:
    title: Refund a payment
    summary: "Refund {{ args.body.amount }}, in the currency's smallest unit, of the Stripe payment {{ args.body.charge }}"
    keywords: [money, return, charge]
    with: [findStripeCustomer, listStripePayments]
    description: Call this when it is settled that a customer gets money back. It cannot be undone.
    method: POST
    path: /refunds
    contentType: application/x-www-form-urlencoded
    body:
      type: object
      properties:
        charge: { type: string, description: The payment's ID. }
        amount: { type: integer, minimum: 1, description: "In the currency's smallest unit: 1250 for $12.50." }
        reason: { type: string, enum: [duplicate, requested_by_customer] }
      required: [charge, amount]
    failsWhen: result.status == "failed"
    keep: [id, status, amount, currency]
