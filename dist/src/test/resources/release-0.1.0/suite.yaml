name: released
trials: 3
seed: 7
timeoutSeconds: 600
datasets:
  flat: {vocabulary: 1000, skew: 0, files: 2}
jobs:
  - datasets: [flat]
    sizes: [100KB]
    tokenizers: [whitespace]
    combiners: [hadoop, in-mapper]
    slots: [1]
    reducers: 2
    properties: {mapreduce.task.io.sort.mb: [50]}
  - datasets: [mixed]
    sizes: [100KB]
    programs: [wordmill, textbook-icu]
    tokenizers: [icu]
