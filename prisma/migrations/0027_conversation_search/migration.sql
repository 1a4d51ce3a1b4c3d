ALTER TABLE "Run" ADD COLUMN "indexed" SMALLINT NOT NULL DEFAULT 0;

-- Prisma's schema cannot describe a partial index, or a collation.
CREATE INDEX "Run_unindexed_idx" ON "Run"("position") WHERE "indexed" = 0 OR ("indexed" = 1 AND "endedAt" IS NOT NULL);
CREATE INDEX "Run_marked_idx" ON "Run"("projectId", "status", "createdAt") WHERE "status" IN ('failed', 'waiting');

CREATE INDEX "Conversation_projectId_side_channel_updatedAt_idx" ON "Conversation"("projectId", "side", "channel", "updatedAt");

CREATE TABLE "RunTerm" (
    "at" TIMESTAMPTZ(3) NOT NULL,
    "runId" TEXT NOT NULL,
    "term" TEXT COLLATE "C" NOT NULL,
    CONSTRAINT "RunTerm_pkey" PRIMARY KEY ("runId", "term"),
    CONSTRAINT "RunTerm_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "RunTerm_term_at_runId_idx" ON "RunTerm"("term", "at", "runId");

CREATE TABLE "CustomerKey" (
    "key" TEXT NOT NULL,
    "customerId" TEXT NOT NULL,
    CONSTRAINT "CustomerKey_pkey" PRIMARY KEY ("key", "customerId"),
    CONSTRAINT "CustomerKey_customerId_fkey" FOREIGN KEY ("customerId") REFERENCES "Customer"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "CustomerKey_customerId_idx" ON "CustomerKey"("customerId");

ALTER TABLE "TriggerFault" ADD COLUMN "sender" TEXT;
