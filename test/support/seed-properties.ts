import fc from 'fast-check';

// Every run checks the same cases. PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
