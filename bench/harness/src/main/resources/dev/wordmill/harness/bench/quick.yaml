name: quick
trials: 3
seed: 1
timeoutSeconds: 300
datasets:
  distinct: {vocabulary: distinct}
jobs:
  - {datasets: [en, distinct], sizes: 12MB, tokenizers: whitespace, combiners: [none, hadoop, in-mapper]}
  - {datasets: [en, zh], sizes: 12MB, tokenizers: [icu, standard]}
  - {datasets: en, sizes: 12MB, programs: [textbook-tuned, textbook-split, duckdb]}
  - {datasets: en, sizes: 240MB, tokenizers: whitespace, programs: [wordmill, duckdb]}
  - {datasets: en, sizes: 240MB, tokenizers: whitespace, slots: [1, 2]}
