import fc from 'fast-check';

// Property tests repeat exactly. Set KIT_TEST_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.KIT_TEST_SEED ?? 1) });

// Node reads these certificates at every start. The tests start hundreds of commands, none online.
delete process.env.NODE_EXTRA_CA_CERTS;
