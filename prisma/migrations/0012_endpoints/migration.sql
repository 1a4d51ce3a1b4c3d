CREATE TABLE "Completion" (
    "runId" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "historyHash" TEXT,
    "continued" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Completion_pkey" PRIMARY KEY ("runId"),
    CONSTRAINT "Completion_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Completion_requestHash_idx" ON "Completion"("requestHash");
CREATE INDEX "Completion_historyHash_idx" ON "Completion"("historyHash");
