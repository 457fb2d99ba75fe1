name: released
trials: 1
seed: 7
timeoutSeconds: 600
datasets:
  flat: {vocabulary: 1000, skew: 0, files: 2}
jobs:
  - datasets: [flat]
    sizes: [50KB]
    tokenizers: [whitespace]
    combiners: [in-mapper]
    shuffles: hadoop
    chunkCache: false
    slots: [1]
    reducers: 2
    properties: {mapreduce.task.io.sort.mb: [50]}
  - datasets: [mixed]
    sizes: [50KB]
    tokenizers: [auto, "lucene:english"]
