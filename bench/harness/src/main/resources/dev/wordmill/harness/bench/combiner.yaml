name: combiner
description: When does a combiner pay, with which tokenizer, and how does Wordmill compare with other programs?
trials: 5
seed: 1
timeoutSeconds: 600
datasets:
  # In 20 MB on two cores, a word occurs about 1,900, 14, 4, 1.7 and 1 times within a map task.
  vocabulary-1k: {vocabulary: 1000, skew: 0}
  vocabulary-100k: {vocabulary: 100000, skew: 0}
  vocabulary-300k: {vocabulary: 300000, skew: 0}
  vocabulary-1m: {vocabulary: 1000000, skew: 0}
  all-distinct: {vocabulary: distinct}
jobs:
  # The combiners alone: every row has Hadoop's shuffle, and cuts every line.
  - {datasets: en, sizes: 40MB, tokenizers: [string-tokenizer, whitespace, regex, icu, auto], combiners: [none, hadoop, in-mapper], shuffles: hadoop, chunkCache: false}
  - {datasets: [zh, ja], sizes: 40MB, tokenizers: auto, combiners: [none, hadoop, in-mapper], shuffles: hadoop, chunkCache: false}
  - {datasets: [vocabulary-1k, vocabulary-100k, vocabulary-300k, vocabulary-1m, all-distinct], sizes: 20MB, tokenizers: string-tokenizer, combiners: [none, hadoop, in-mapper], shuffles: hadoop, chunkCache: false}
  # What the chunk cache and the direct shuffle add.
  - {datasets: en, sizes: 40MB, tokenizers: [string-tokenizer, whitespace, regex, icu, auto], shuffles: [hadoop, direct]}
  - {datasets: [zh, ja], sizes: 40MB, tokenizers: auto, shuffles: [hadoop, direct]}
  # A second size gives the fast rows a steady rate, all over the same two sizes.
  - {datasets: en, sizes: 400MB, tokenizers: [string-tokenizer, whitespace, regex, icu, auto], shuffles: direct}
  - {datasets: en, sizes: 400MB, tokenizers: string-tokenizer, shuffles: hadoop, chunkCache: [false, true]}
  # The baselines.
  - {datasets: en, sizes: 40MB, programs: [textbook-tuned, textbook-icu, textbook-icu-hashmap]}
  - {datasets: en, sizes: [40MB, 400MB], programs: [textbook-hashmap, duckdb]}
  - {datasets: [zh, ja], sizes: 40MB, tokenizers: icu, programs: [wordmill, textbook-icu-hashmap]}
