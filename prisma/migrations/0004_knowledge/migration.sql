CREATE TABLE "StoredFile" (
    "sha256" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "complete" BOOLEAN NOT NULL DEFAULT false,
    "usedAt" TIMESTAMPTZ(3) NOT NULL,
    CONSTRAINT "StoredFile_pkey" PRIMARY KEY ("sha256")
);

CREATE TABLE "FilePart" (
    "sha256" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,
    CONSTRAINT "FilePart_pkey" PRIMARY KEY ("sha256", "number"),
    CONSTRAINT "FilePart_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "StoredFile"("sha256") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Ingestion" (
    "id" SERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "sourceId" INTEGER,
    "recipeJson" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'pending',
    "done" INTEGER NOT NULL DEFAULT 0,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "errorJson" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "usedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Ingestion_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Ingestion_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "StoredFile"("sha256") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Ingestion_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Ingestion"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Ingestion_key_key" ON "Ingestion"("key");
CREATE INDEX "Ingestion_state_dueAt_idx" ON "Ingestion"("state", "dueAt");
CREATE INDEX "Ingestion_sha256_idx" ON "Ingestion"("sha256");
CREATE INDEX "Ingestion_sourceId_idx" ON "Ingestion"("sourceId");

CREATE TABLE "Passage" (
    "ingestionId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "location" TEXT,
    "text" TEXT NOT NULL,
    "words" TSVECTOR NOT NULL,
    CONSTRAINT "Passage_pkey" PRIMARY KEY ("ingestionId", "number"),
    CONSTRAINT "Passage_ingestionId_fkey" FOREIGN KEY ("ingestionId") REFERENCES "Ingestion"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
-- A short pending list, since the statement that fills it has to empty it.
CREATE INDEX "Passage_words_idx" ON "Passage" USING GIN ("words") WITH (gin_pending_list_limit = 256);

CREATE TABLE "PassageVector" (
    "ingestionId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "vector" REAL[],
    CONSTRAINT "PassageVector_pkey" PRIMARY KEY ("ingestionId", "number"),
    CONSTRAINT "PassageVector_ingestionId_fkey" FOREIGN KEY ("ingestionId") REFERENCES "Ingestion"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
