name: quick
description: What do the combiners buy with each tokenizer, on small inputs?
trials: 3
seed: 1
timeoutSeconds: 300
datasets:
  vocabulary-1k: {vocabulary: 1000, skew: 0}
  all-distinct: {vocabulary: distinct}
jobs:
  # The small version of combiner.yaml.
  - {datasets: en, sizes: 8MB, tokenizers: [string-tokenizer, whitespace, regex, icu, auto], combiners: [none, hadoop, in-mapper], shuffles: hadoop, chunkCache: false}
  - {datasets: zh, sizes: 4MB, tokenizers: default, combiners: [none, hadoop, in-mapper], shuffles: hadoop, chunkCache: false}
  - {datasets: [vocabulary-1k, all-distinct], sizes: 4MB, tokenizers: string-tokenizer, combiners: [none, hadoop, in-mapper], shuffles: hadoop, chunkCache: false}
  - {datasets: en, sizes: 8MB, tokenizers: icu, shuffles: [hadoop, direct]}
  - {datasets: en, sizes: [8MB, 200MB], tokenizers: string-tokenizer, programs: [wordmill, duckdb]}
  - {datasets: en, sizes: 8MB, programs: textbook-hashmap}
