CREATE TABLE "Customer" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "profileJson" TEXT NOT NULL,
    CONSTRAINT "Customer_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Customer_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Customer_projectId_idx" ON "Customer"("projectId");

ALTER TABLE "Conversation" ADD COLUMN "customerId" TEXT,
    ADD CONSTRAINT "Conversation_customerId_fkey" FOREIGN KEY ("customerId") REFERENCES "Customer"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "Conversation_customerId_updatedAt_idx" ON "Conversation"("customerId", "updatedAt");

ALTER TABLE "Run" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'agent', ADD COLUMN "customerId" TEXT,
    ADD CONSTRAINT "Run_customerId_fkey" FOREIGN KEY ("customerId") REFERENCES "Customer"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "Run_customerId_idx" ON "Run"("customerId");

CREATE TABLE "CustomerFact" (
    "id" BIGSERIAL NOT NULL,
    "customerId" TEXT NOT NULL,
    "textJson" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "CustomerFact_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "CustomerFact_customerId_fkey" FOREIGN KEY ("customerId") REFERENCES "Customer"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "CustomerFact_customerId_idx" ON "CustomerFact"("customerId");

CREATE TABLE "Rating" (
    "runId" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "rating" TEXT NOT NULL,
    "commentJson" TEXT,
    "ratedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Rating_pkey" PRIMARY KEY ("runId"),
    CONSTRAINT "Rating_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Rating_projectId_rating_ratedAt_idx" ON "Rating"("projectId", "rating", "ratedAt");

ALTER TABLE "Conversation" ADD COLUMN "isPaused" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "replyToJson" TEXT;
UPDATE "Conversation" c SET "replyToJson" = latest."toJson" FROM (
    SELECT DISTINCT ON (r."conversationId") r."conversationId", reply."toJson"
    FROM "Reply" reply JOIN "Run" r ON r.id = reply."runId" ORDER BY r."conversationId", reply.id DESC
) latest WHERE c.id = latest."conversationId";

ALTER TABLE "Reply" ADD COLUMN "faultJson" TEXT;

CREATE TABLE "Takeover" (
    "conversationId" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "holderId" TEXT,
    "holderNameJson" TEXT,
    "since" BIGINT NOT NULL,
    "runId" TEXT,
    "summaryJson" TEXT,
    "nobodyMessageJson" TEXT,
    "expiresAt" TIMESTAMPTZ(3),
    "isMissed" BOOLEAN NOT NULL DEFAULT false,
    "unannounced" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Takeover_pkey" PRIMARY KEY ("conversationId"),
    CONSTRAINT "Takeover_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Takeover_projectId_createdAt_idx" ON "Takeover"("projectId", "createdAt");
