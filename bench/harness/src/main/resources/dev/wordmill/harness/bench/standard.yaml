name: standard
description: How fast is each tokenizer, mode and baseline, in each language?
trials: 5
seed: 1
timeoutSeconds: 900
datasets:
  thousand: {vocabulary: 1000, skew: 0}
  million: {vocabulary: 1000000, skew: 0}
  distinct: {vocabulary: distinct}
jobs:
  - {datasets: [en, thousand, million, distinct], sizes: 30MB, tokenizers: whitespace, combiners: [none, hadoop, in-mapper], shuffles: [hadoop, direct], chunkCache: false}
  - {datasets: [en, zh, ja, th, ko, mixed], sizes: 30MB, tokenizers: [whitespace, icu, standard, auto]}
  - {datasets: en, sizes: 30MB, tokenizers: [string-tokenizer, regex]}
  - {datasets: zh, sizes: 30MB, tokenizers: [smartcn, cjk-bigram], programs: [wordmill, textbook-icu]}
  - {datasets: ja, sizes: 30MB, tokenizers: kuromoji}
  - {datasets: ko, sizes: 30MB, tokenizers: nori}
  - {datasets: en, sizes: 30MB, programs: [textbook, textbook-tuned, textbook-hashmap, textbook-mapred, textbook-split, textbook-icu, textbook-icu-hashmap, duckdb]}
  - {datasets: en, sizes: [240MB, 2400MB], tokenizers: whitespace, programs: [wordmill, duckdb]}
  - {datasets: en, sizes: 240MB, tokenizers: whitespace, slots: [1, 2], reducers: [1, 2]}
